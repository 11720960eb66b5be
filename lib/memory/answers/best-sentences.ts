import { unlessAborted } from '../../core/async/deadline';
import type { Card, Match } from '../../core/card';
import type { Models } from '../../core/model-calls';
import { isForeign, languageOf } from '../../core/text/language';
import { clipped, isQuestion, sentencesOf } from '../../core/text/sentences';
import { fillerTerms, isStopTerm } from '../../core/text/stop-words';
import { termsOf } from '../../core/text/terms';

type Candidate = { card: Card; match: Match; text: string; coverage: number };

const passagesRead = 8;
const windowsPerPassage = 2;
const longestWindow = 420;
const deadlineMs = 4_000;
const shown = 3;
/** The reranker's logit below which a text is about something else. */
const answers = -2;
/** An answer this much less likely than the best adds nothing. */
const margin = 5;
/** Without the reranker, a text must hold this share of the question's words. */
const covers = 0.6;

/** Runs of up to two sentences, since an answer often follows the sentence that names its subject. */
function windowsOf(
  card: Card,
  match: Match,
  wanted: Set<string>,
  isUsable: (sentence: string) => boolean,
): Candidate[] {
  const sentences = sentencesOf(match.text).filter((sentence) => !isQuestion(sentence) && isUsable(sentence));
  const share = (text: string): number => new Set(termsOf(text).filter((term) => wanted.has(term))).size / wanted.size;
  const starts = sentences.map((sentence, at) => ({ at, own: share(sentence) })).sort((a, b) => b.own - a.own);
  const chosen = starts.filter(({ at }, place) => place === 0 || Math.abs(at - (starts[0]?.at ?? 0)) > 1);
  return chosen.slice(0, windowsPerPassage).flatMap(({ at }) => {
    const [first = '', next = ''] = sentences.slice(at, at + 2);
    const start = match.text.indexOf(first);
    const pair = match.text.slice(start, match.text.indexOf(next, start + first.length) + next.length);
    const isPair = next && pair.length <= Math.min(longestWindow, first.length + next.length + 2);
    const texts = [clipped(first, longestWindow), ...(isPair ? [pair] : [])];
    return texts.map((text) => ({ card, match, text, coverage: share(`${card.title} ${text}`) }));
  });
}

/** The sentences among a search's results that answer the question, each as a card of its own. None, if nothing does. */
export async function bestSentences(
  question: string,
  cards: Card[],
  models: Models,
  isUsable: (sentence: string) => boolean,
): Promise<Card[]> {
  const language = languageOf(question);
  const wanted = new Set(termsOf(question).filter((term) => !isStopTerm(term, language) && !fillerTerms.has(term)));
  if (wanted.size === 0) return [];
  const candidates = cards
    .flatMap((card) => card.matches.map((match) => ({ card, match })))
    .sort((a, b) => a.match.rank - b.match.rank)
    .slice(0, passagesRead)
    .flatMap(({ card, match }) => windowsOf(card, match, wanted, isUsable));
  const signal = AbortSignal.timeout(deadlineMs);
  const scored: (Candidate & { score: number })[] = [];
  for (const candidate of candidates) {
    const canJudge = !isForeign(language) && !isForeign(languageOf(candidate.text));
    const logit = canJudge
      ? await unlessAborted(signal, () => models.rerank(question, candidate.text, signal))
      : undefined;
    const needed = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Hangul}]/u.test(question) ? covers * 0.7 : covers;
    scored.push({ ...candidate, score: logit ?? answers + 10 * (candidate.coverage - needed) });
  }
  const floor = Math.max(answers, ...scored.map(({ score }) => score - margin));
  const best = scored.filter(({ score }) => score >= floor).sort((a, b) => b.score - a.score);
  const overlap = (a: Candidate, b: Candidate): boolean => a.text.includes(b.text) || b.text.includes(a.text);
  return best
    .filter((candidate, at) => !best.slice(0, at).some((better) => overlap(candidate, better)))
    .slice(0, shown)
    .map(({ card, match, text }) => ({ ...card, matches: [{ ...match, text, marks: [] }] }));
}
