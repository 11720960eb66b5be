import { unlessAborted } from '../../core/async/deadline';
import type { Models } from '../../core/model-calls';
import { isForeign, languageOf } from '../../core/text/language';
import type { RankingInput } from './ranking';
import { byScore } from './ranking';
import type { ReadPassage } from './read-passages';

const reranked = 24;
const rerankDeadlineMs = 2000;

/** The passage, preceded by the question that it answers, since "Pepperoni, of course" means little alone. */
function inContext({ source: { turns }, found: { turn, start, text } }: ReadPassage): string {
  const before = start === 0 ? turns[turns.indexOf(turn) - 1]?.text.slice(-201) : undefined;
  const asked = before?.match(/[^.!?\n]+\?$/)?.[0].trim();
  return [asked, turn.speaker && `${turn.speaker}:`, text.trim()].filter(Boolean).join(' ');
}

/** Reranks the top passages, best first, until the deadline. The others keep their order. */
export async function rerank(
  read: ReadPassage[],
  { question, weights }: RankingInput,
  models: Models,
  stop?: AbortSignal,
): Promise<ReadPassage[]> {
  if (isForeign(question.language) || weights.rerank === 0 || read.length < 2) return read;
  const signal = AbortSignal.any([AbortSignal.timeout(rerankDeadlineMs), ...(stop ? [stop] : [])]);
  const logits = new Map<ReadPassage, number>();
  for (const hit of read.slice(0, reranked)) {
    if (isForeign(languageOf(hit.found.text))) continue;
    const logit = await unlessAborted(signal, () => models.rerank(question.text, inContext(hit), signal));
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
