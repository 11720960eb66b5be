import { dayMs } from '../../core/calendar';
import { matchesSourceFilters, timesOf } from '../index/filters';
import { hasPassageIn } from '../index/keywords';
import type { LocatedPassage } from '../index/scope';
import { hasTrait } from '../index/traits';
import type { ParsedQuery } from './parse-query';
import type { RankingWeights } from './weights';

const chipWeight = 4;
const fullLength = 40;

/** How well the passage fits what the question says about time, place and speaker. */
export function circumstanceScore(
  at: LocatedPassage,
  spokenBy: Uint32Array[],
  { question: { preferred }, weights, now }: { question: ParsedQuery; weights: RankingWeights; now: number },
): number {
  const times = timesOf(at.loadedSegment, at.entry, at.local);
  let score = weights.recency / (1 + Math.max(0, now - Math.max(...times)) / (90 * dayMs));
  if (preferred.period) {
    // People tell of an event some days before or after it.
    const { from, to } = preferred.period;
    const gap = Math.min(...times.map((time) => Math.max(0, from - time, time - to)));
    score += weights.time * (gap === 0 ? 1 : 0.7 * Math.exp(-gap / (7 * dayMs)));
  }
  if ((preferred.site || preferred.kind) && matchesSourceFilters(at.entry, preferred)) score += chipWeight;
  if (preferred.author && preferred.author !== 'other') score += chipWeight * hasTrait(at, preferred.author);
  const speaker = spokenBy.findIndex((postings) => hasPassageIn(postings, at.passage));
  return speaker < 0 ? score : score + weights.speaker / (speaker + 1);
}

/** How likely a passage of this sort is to hold an answer, whatever it is about. */
export function answerPrior(
  at: LocatedPassage,
  { voice, asksWhen, asksAmount }: ParsedQuery,
  weights: RankingWeights,
): number {
  const [own, assistant] = [hasTrait(at, 'self'), hasTrait(at, 'assistant')];
  let score = asksAmount ? weights.amount * hasTrait(at, 'counts') : 0;
  // A question about the user ranks their own words first, pages that they read second, and the assistant's words last.
  if (voice === 'self') score += (weights.voice * (own - assistant)) / 2;
  if (voice === 'assistant') score += (weights.voice * assistant) / 2;
  if (at.entry.kind !== 'chat') return score;
  // Small talk is short, impersonal and ends in a question. Something new is usually said at the start of a chat.
  const length = Math.min(fullLength, at.loadedSegment.segment.lengths[at.local] as number);
  return (
    score +
    weights.substance *
      (Math.log((length + 3) / (fullLength + 3)) - 0.5 * hasTrait(at, 'asks') * (voice === 'self' ? 1 - own : 1)) +
    weights.personal * hasTrait(at, 'personal') +
    weights.dated * hasTrait(at, 'dated') * (asksWhen ? 3 : 1) +
    weights.opening * Number(at.passage - at.first < 2)
  );
}
