import { isForeign } from '../../core/text/language';
import { speakerTerm, termsOf, titleTerm } from '../../core/text/terms';
import type { Kernel } from '../index/kernel';
import { bestByKeywords, type FoundTerm, findTerm, type QueryTerm, rarity, scoreKeywords } from '../index/keywords';
import type { SearchScope } from '../index/scope';
import type { Hit } from '../index/top-hits';
import { bestByVector } from '../index/vector-search';
import type { ParsedQuery } from './parse-query';
import { searchTokens, unfinishedTerms, wordFamilyPrefix } from './query-terms';
import type { RankingWeights } from './weights';

/** A word of the query. `share` is its part of all the words' rarity, counting those that the memory lacks. */
export type QueryWord = { term: string; share: number; inText: Uint32Array; inTitle: Uint32Array };

/** What the keywords say about a question. */
type WordEvidence = {
  terms: QueryTerm[];
  words: QueryWord[];
  /** The passages of each speaker that the question names. */
  spokenBy: Uint32Array[];
  /** By passage: its keyword score, from 0 to 1. */
  keywords(passage: number): number;
  hits: number[];
};

/** What the vectors say. */
type MeaningEvidence = {
  vector?: Float32Array;
  /** How far the nearest passages stand out from the rest, from 0 to 1. */
  nearest: Map<number, number>;
  /** The similarity of the best passage, and the baseline similarity of an ordinary one. */
  similarity: { best: number; plain: number };
  hits: number[];
};

/** What the index says about a question, before any passage is weighed. */
export type MatchEvidence = WordEvidence & MeaningEvidence;

/**
 * Scopes over the same segments, and so with the same passage numbers. Each is searched separately, so that a narrow
 * one gets its own hits.
 */
type Scopes = [SearchScope, ...SearchScope[]];

const depth = 64;
const baselineRank = 50;
const unrelated = 0.15;
/**
 * The share of the query's words that a passage must match for a full score, so that one word of five stays weak even
 * if nothing matches more.
 */
const fullMatch = 0.7;
/**
 * The weight of words that named a time, a source or a speaker. Years keep their full weight, as they may be part of
 * the subject.
 */
const asideWeight = 0.2;
const isYear = /^\d{4}$/;

function gatherWords(question: ParsedQuery, scopes: Scopes, weights: RankingWeights): WordEvidence {
  const [scope] = scopes;
  const all = searchTokens(question.subject, question.language);
  const others = all.filter(({ term }) => !question.speakers.includes(term));
  const tokens = others.length > 0 ? others : all;
  const last = tokens.find(({ end }) => end === question.subject.length);
  const asides = [
    ...new Set([
      ...searchTokens(question.text, question.language).map(({ term }) => term),
      ...question.phrases.flatMap(termsOf),
    ]),
  ].filter((term) => !tokens.some((token) => token.term === term));
  const find = (term: QueryTerm): FoundTerm => ({ ...term, postings: findTerm(scope, term) });
  const exact = tokens.map(({ term }) => find({ term, weight: 1 }));
  const titles = tokens.map((token) => {
    const whole = find({ term: titleTerm(token.term), weight: weights.title > 0 ? 0.5 : 0 });
    return token === last && token.word.length > 2 && whole.postings.length === 0
      ? find({ ...whole, prefix: true })
      : whole;
  });
  const families = weights.wordForms > 0 ? tokens.flatMap(({ term }) => wordFamilyPrefix(term) ?? []) : [];
  const loose = [
    ...families.map((term) => ({
      term,
      weight: weights.wordForms * (isForeign(question.language) ? 2 : 1),
      prefix: true,
    })),
    ...(last ? unfinishedTerms(scope, last) : []),
    ...asides.map((term) => ({ term, weight: isYear.test(term) ? 1 : asideWeight })),
  ].map(find);
  const scores = scoreKeywords(scope, [...exact, ...titles, ...loose]);
  const rarities = exact.map(({ postings }) => rarity(scope, postings.length || 2));
  const whole = rarities.reduce((sum, one) => sum + one, 1e-9);

  const byWords = scopes.map((one) => (weights.words > 0 ? bestByKeywords(one, scores(), depth) : []));
  const full = Math.max(byWords[0]?.[0]?.score ?? 0, whole * fullMatch);
  return {
    terms: [...exact, ...loose],
    words: exact.map(({ term, postings }, at) => ({
      term,
      share: (rarities[at] as number) / whole,
      inText: postings,
      inTitle: (titles[at] as FoundTerm).postings,
    })),
    spokenBy: question.speakers.map((term) => findTerm(scope, { term: speakerTerm(term) })),
    keywords: (passage) => (scores()[passage] as number) / full,
    hits: byWords.flat().map(({ passage }) => passage),
  };
}

function gatherMeaning(vector: Float32Array | undefined, scopes: Scopes, kernel: Kernel): MeaningEvidence {
  if (vector) kernel.setQuery(vector);
  const byMeaning: Hit[][] = vector ? scopes.map((one) => bestByVector(one, kernel, depth)) : [];
  const plain = Math.max(unrelated, byMeaning[0]?.[baselineRank - 1]?.score ?? 0);
  const best = Math.max(plain + 0.1, byMeaning[0]?.[0]?.score ?? 0);
  const near = byMeaning.flat().filter(({ score }) => score > plain);
  return {
    vector,
    nearest: new Map(near.map(({ passage, score }) => [passage, (score - plain) / (best - plain)])),
    similarity: { best, plain },
    hits: byMeaning.flat().map(({ passage }) => passage),
  };
}

/** The keywords are searched while the models' worker is still busy with `embedding`. */
export async function gatherEvidence(
  question: ParsedQuery,
  embedding: Promise<Float32Array | undefined>,
  scopes: Scopes,
  kernel: Kernel,
  weights: RankingWeights,
): Promise<MatchEvidence> {
  const words = gatherWords(question, scopes, weights);
  const meaning = gatherMeaning(await embedding, scopes, kernel);
  return { ...words, ...meaning, hits: [...words.hits, ...meaning.hits] };
}
