import { within } from '../../core/async/deadline';
import type { Models } from '../../core/model-calls';
import { isForeign, languageOf } from '../../core/text/language';
import type { RankingInput } from './ranking';
import { byScore } from './ranking';
import type { Read } from './reading';

const reranked = 24;
const rerankDeadlineMs = 2000;

/** An answer such as "Pepperoni, of course" means little without the question that ended the turn before. */
function inContext({ source: { turns }, found: { turn, start, text } }: Read): string {
  const before = start === 0 ? turns[turns.indexOf(turn) - 1]?.text.slice(-201) : undefined;
  const asked = before?.match(/[^.!?\n]+\?$/)?.[0].trim();
  return [asked, turn.speaker && `${turn.speaker}:`, text.trim()].filter(Boolean).join(' ');
}

/** Reranks from the top for as long as the deadline allows. What it does not reach keeps its place. */
export async function rerank(
  read: Read[],
  { question, weights }: RankingInput,
  models: Models,
  stop?: AbortSignal,
): Promise<Read[]> {
  if (isForeign(question.language) || weights.rerank === 0 || read.length < 2) return read;
  const signal = AbortSignal.any([AbortSignal.timeout(rerankDeadlineMs), ...(stop ? [stop] : [])]);
  const logits = new Map<Read, number>();
  for (const hit of read.slice(0, reranked)) {
    if (isForeign(languageOf(hit.found.text))) continue;
    const logit = await within(signal, () => models.rerank(question.text, inContext(hit), signal));
    if (logit === undefined) break;
    logits.set(hit, logit);
  }
  const mean = [...logits.values()].reduce((sum, logit) => sum + logit, 0) / logits.size;
  const lowest = Math.min(...logits.values());
  const reach = read.findLastIndex((hit) => logits.has(hit));
  return read
    .map((hit, place) =>
      logits.size === 0
        ? hit
        : { ...hit, score: hit.score + weights.rerank * (logits.get(hit) ?? (place < reach ? mean : lowest)) },
    )
    .sort(byScore);
}
