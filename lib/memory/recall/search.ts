import { unlessAborted } from '../../core/async/deadline';
import { type Card, matchOf } from '../../core/card';
import { isForeign } from '../../core/text/language';
import { termsOf } from '../../core/text/terms';
import { cardOf } from '../sources/card-of';
import { diversify } from './diversify';
import { gatherEvidence, type MatchEvidence } from './evidence';
import { markTerms } from './marks';
import { holdsPhrase, mayHoldPhrase } from './phrases';
import { type RankedPassage, type RankingInput, rankPassages } from './ranking';
import { type ReadPassage, readPassages, shortlistOf } from './read-passages';
import type { SearchableMemory } from './recall';
import { rerank } from './rerank';
import { searchFurther } from './search-further';
import { weighWording } from './wording-score';

/** How many passages are shown, how many are read in search of a phrase, and how long the embedder may take. */
const limits = {
  quick: { passages: 10, phraseChecks: 50, waitMs: 150 },
  full: { passages: 32, phraseChecks: 1000, waitMs: 10_000 },
};
const checksPerRead = 100;

function cardsOf(read: ReadPassage[], { terms }: MatchEvidence): Card[] {
  const cards = new Map<string, Card>();
  for (const [rank, { source, found, reasons }] of read.entries()) {
    const match = { ...matchOf(found), rank, reasons };
    match.marks = markTerms(match.text, terms);
    if (match.marks.length > 0) match.reasons = ['words', ...reasons.filter((reason) => reason === 'meaning')];
    const card = cards.get(source.id);
    if (card) card.matches.push(match);
    else cards.set(source.id, cardOf(source, match));
  }
  return [...cards.values()];
}

/** Reads on through the likeliest passages until enough of them hold a quoted phrase. */
async function readPhrases(
  evidence: MatchEvidence,
  input: RankingInput,
  { records }: SearchableMemory,
  limit: typeof limits.full,
): Promise<ReadPassage[]> {
  const { phrases } = input.question;
  const likely = phrases.flatMap((phrase) => mayHoldPhrase(input.scope, phrase));
  likely.sort((a, b) => evidence.keywords(b) - evidence.keywords(a));
  const ranked = rankPassages({ ...evidence, hits: likely.slice(0, limit.phraseChecks) }, input);
  const holders: ReadPassage[] = [];
  for (let at = 0; at < ranked.length && holders.length < limit.passages; at += checksPerRead) {
    const read = await readPassages(ranked.slice(at, at + checksPerRead), records);
    holders.push(...read.filter((hit) => phrases.some((phrase) => holdsPhrase(hit, phrase))));
  }
  return holders;
}

/** Ranks, reads and reranks the passages for a parsed query, and groups them into cards. */
export async function search(
  input: RankingInput,
  memory: SearchableMemory,
  quick: boolean,
  signal?: AbortSignal,
): Promise<Card[]> {
  const { question, scope, preferredScope, kernel, weights } = input;
  const { phrases, language, text } = question;
  const { models, records } = memory;
  const limit = limits[quick ? 'quick' : 'full'];
  const canEmbed = weights.meaning > 0 && (models.multilingual || !isForeign(language)) && /[\p{L}\p{N}]/u.test(text);
  const embed = async (words: string): Promise<Float32Array | undefined> =>
    canEmbed ? unlessAborted(AbortSignal.timeout(limit.waitMs), () => models.embedQuery(words)) : undefined;

  const evidence = await gatherEvidence(
    question,
    embed(text),
    preferredScope ? [scope, preferredScope] : [scope],
    kernel,
    weights,
  );
  let ranked: RankedPassage[] = rankPassages(evidence, input);
  if (!quick) ranked = await searchFurther(ranked, evidence, input, embed);

  let read = await readPassages(shortlistOf(ranked, limit.passages), records);
  if (phrases.length > 0) {
    const holders = await readPhrases(evidence, input, memory, limit);
    read.push(...holders.filter((holder) => !read.some(({ passage }) => passage === holder.passage)));
    const isOnlyPhrases = termsOf(phrases.join(' ')).length === termsOf(question.subject).length;
    if (isOnlyPhrases) read = read.filter((hit) => phrases.every((phrase) => holdsPhrase(hit, phrase)));
  }
  read = weighWording(read, evidence.words, input).slice(0, limit.passages);
  if (!quick) read = await rerank(read, input, models, signal);
  return cardsOf(diversify(read, weights.diversity), evidence);
}
