import { within } from '../../core/async/deadline';
import { type Card, matchOf } from '../../core/card';
import { isForeign } from '../../core/text/language';
import { termsOf } from '../../core/text/terms';
import { cardOf } from '../sources/card-of';
import { diversify } from './diversify';
import { gatherEvidence, type MatchEvidence } from './evidence';
import { markTerms } from './marks';
import { holdsPhrase, mayHoldPhrase } from './phrases';
import { type Ranked, type RankingInput, rankPassages } from './ranking';
import { type Read, readPassages, shortlistOf } from './reading';
import type { SearchableMemory } from './recall';
import { rerank } from './rerank';
import { searchFurther } from './rounds';
import { weighWording } from './wording';

/** How many passages are shown, how many are read in search of a phrase, and how long the embedder may take. */
const limits = {
  quick: { passages: 10, phraseChecks: 50, waitMs: 150 },
  full: { passages: 32, phraseChecks: 1000, waitMs: 10_000 },
};
const checksPerRead = 100;

function cardsOf(read: Read[], { terms }: MatchEvidence): Card[] {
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
  setting: RankingInput,
  { records }: SearchableMemory,
  limit: typeof limits.full,
): Promise<Read[]> {
  const { phrases } = setting.question;
  const likely = phrases.flatMap((phrase) => mayHoldPhrase(setting.scope, phrase));
  likely.sort((a, b) => evidence.keywords(b) - evidence.keywords(a));
  const ranked = rankPassages({ ...evidence, hits: likely.slice(0, limit.phraseChecks) }, setting);
  const holders: Read[] = [];
  for (let at = 0; at < ranked.length && holders.length < limit.passages; at += checksPerRead) {
    const read = await readPassages(ranked.slice(at, at + checksPerRead), records);
    holders.push(...read.filter((hit) => phrases.some((phrase) => holdsPhrase(hit, phrase))));
  }
  return holders;
}

/** From a question that has been understood to its cards. */
export async function search(
  setting: RankingInput,
  memory: SearchableMemory,
  quick: boolean,
  signal?: AbortSignal,
): Promise<Card[]> {
  const { question, scope, preferredScope, kernel, weights } = setting;
  const { phrases, language, text } = question;
  const { models, records } = memory;
  const limit = limits[quick ? 'quick' : 'full'];
  const canEmbed = weights.meaning > 0 && (models.multilingual || !isForeign(language)) && /[\p{L}\p{N}]/u.test(text);
  const embed = async (words: string): Promise<Float32Array | undefined> =>
    canEmbed ? within(AbortSignal.timeout(limit.waitMs), () => models.embedQuery(words)) : undefined;

  const evidence = await gatherEvidence(
    question,
    embed(text),
    preferredScope ? [scope, preferredScope] : [scope],
    kernel,
    weights,
  );
  let ranked: Ranked[] = rankPassages(evidence, setting);
  if (!quick) ranked = await searchFurther(ranked, evidence, setting, embed);

  let read = await readPassages(shortlistOf(ranked, limit.passages), records);
  if (phrases.length > 0) {
    const holders = await readPhrases(evidence, setting, memory, limit);
    read.push(...holders.filter((holder) => !read.some(({ passage }) => passage === holder.passage)));
    const isOnlyPhrases = termsOf(phrases.join(' ')).length === termsOf(question.subject).length;
    if (isOnlyPhrases) read = read.filter((hit) => phrases.every((phrase) => holdsPhrase(hit, phrase)));
  }
  read = weighWording(read, evidence.words, setting).slice(0, limit.passages);
  if (!quick) read = await rerank(read, setting, models, signal);
  return cardsOf(diversify(read, weights.diversity), evidence);
}
