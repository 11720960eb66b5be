import type { MatchReason } from '../../core/card';
import type { Kernel } from '../index/kernel';
import { hasPassageIn, postingsBetween } from '../index/keywords';
import type { LocatedPassage, SearchScope } from '../index/scope';
import { hasTrait } from '../index/traits';
import { answerPrior, circumstanceScore } from './circumstances';
import type { MatchEvidence, QueryWord } from './evidence';
import type { ParsedQuery } from './parse-query';
import type { RankingWeights } from './weights';

export type RankedPassage = LocatedPassage & { score: number; reasons: MatchReason[] };

export type RankingInput = {
  question: ParsedQuery;
  scope: SearchScope;
  /** The part of `scope` that the chips prefer. */
  preferredScope?: SearchScope;
  kernel: Kernel;
  weights: RankingWeights;
  now: number;
};

/** Below this similarity, a passage that shares no word with the query is not shown. */
const related = 0.2;
/**
 * About the score of a good match. Traits scale the score relative to this, so they reorder good matches without
 * lifting poor ones.
 */
const goodMatch = 6;

/** How a whole source matches: the query's words that it holds, and from 0 to 1 its text, title and nearest passage. */
type SourceMatch = { holds: Pick<QueryWord, 'share' | 'inText'>[]; words: number; title: number; nearest: number };

function matchSource({ first, end }: LocatedPassage, words: QueryWord[]): SourceMatch {
  const match: SourceMatch = { holds: [], words: 0, title: 0, nearest: 0 };
  for (const { share, inText, inTitle } of words) {
    const here = postingsBetween(inText, first, end);
    if (here.length > 0) match.holds.push({ share, inText: here });
    match.words += (share * here.length) / (here.length + 1);
    if (hasPassageIn(inTitle, first)) match.title += share;
  }
  return match;
}

function shareAround({ holds }: SourceMatch, first: number, last: number): number {
  return holds.reduce((sum, { share, inText }) => sum + (hasPassageIn(inText, first, last) ? share : 0), 0);
}

function scorePassage(
  at: LocatedPassage,
  source: SourceMatch,
  evidence: MatchEvidence,
  input: RankingInput,
): RankedPassage {
  const { keywords, nearest, similarity, vector, spokenBy } = evidence;
  const { question, kernel, weights } = input;
  const { passage, first, end } = at;
  const before = (passage > first && nearest.get(passage - 1)) || 0;
  const twoBefore = (passage > first + 1 && nearest.get(passage - 2)) || 0;
  const after = (passage + 1 < end && nearest.get(passage + 1)) || 0;
  const wordsAround = shareAround(source, passage - 2, passage + 2);
  const stored = vector && at.loadedSegment.vector(at.local);
  // Until a passage is embedded, its words stand in for its meaning.
  const meaning = stored
    ? kernel.similarity(stored)
    : similarity.plain + keywords(passage) * (similarity.best - similarity.plain);
  const answers = passage > first && hasTrait(at, 'asks', -1) ? keywords(passage - 1) + before : 0;
  const match =
    weights.words * keywords(passage) +
    weights.meaning * meaning +
    weights.wordsNearby * (0.6 * wordsAround + 0.4 * shareAround(source, passage - 1, passage)) +
    weights.meaningNearby * (0.5 * before + twoBefore + 0.4 * after) +
    weights.reply * answers +
    weights.source * (1.5 * source.words + source.nearest) +
    weights.title * source.title;
  const score = match * (1 + answerPrior(at, question, weights) / goodMatch) + circumstanceScore(at, spokenBy, input);

  const isRelated = stored && meaning > related;
  const isNearby = answers > 0.3 || (at.entry.kind === 'chat' && wordsAround + before + twoBefore > 0.3);
  const reasons: MatchReason[] = [];
  if (isRelated && (nearest.has(passage) || !isNearby)) reasons.push('meaning');
  else if (source.title > 0) reasons.push('title');
  else if (isNearby) reasons.push('nearby');
  return Object.assign(at, { score, reasons });
}

/** Scores the hits, the turns around them and any `extra` passages from the index alone, best first. */
export function rankPassages(evidence: MatchEvidence, input: RankingInput, extra: number[] = []): RankedPassage[] {
  const { scope, kernel } = input;
  const sources = new Map<number, SourceMatch>();
  const candidates = new Map<number, LocatedPassage>();
  for (const hit of new Set([...evidence.hits, ...extra])) {
    const at = scope.locate(hit);
    const source = sources.get(at.first) ?? matchSource(at, evidence.words);
    source.nearest = Math.max(source.nearest, evidence.nearest.get(hit) ?? 0);
    sources.set(at.first, source);
    for (const offset of at.entry.kind === 'chat' ? [0, -1, 1, 2] : [0]) {
      const passage = hit + offset;
      if (passage < at.first || passage >= at.end || candidates.has(passage) || !scope.allows(passage)) continue;
      candidates.set(passage, scope.locate(passage));
    }
  }
  if (evidence.vector) kernel.setQuery(evidence.vector);
  return Array.from(candidates.values(), (at) =>
    scorePassage(at, sources.get(at.first) as SourceMatch, evidence, input),
  )
    .filter(({ passage, reasons }) => reasons.length > 0 || evidence.keywords(passage) > 0)
    .sort(byScore);
}

export function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}
