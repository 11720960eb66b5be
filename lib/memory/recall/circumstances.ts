import { dayMs } from '../../core/calendar';
import { isFrom, timesOf } from '../index/filters';
import { reaches } from '../index/keywords';
import type { Located } from '../index/scope';
import { hasTrait } from '../index/traits';
import type { Question } from './understand';
import type { RankingWeights } from './weights';

const chipWeight = 4;
const fullLength = 40;

/** How well the passage fits what the question says about time, place and speaker. */
export function fitOf(
  at: Located,
  spokenBy: Uint32Array[],
  { question: { preferred }, weights, now }: { question: Question; weights: RankingWeights; now: number },
): number {
  const times = timesOf(at.shelf, at.entry, at.local);
  let score = weights.recency / (1 + Math.max(0, now - Math.max(...times)) / (90 * dayMs));
  if (preferred.period) {
    // People tell of an event some days before or after it.
    const { from, to } = preferred.period;
    const gap = Math.min(...times.map((time) => Math.max(0, from - time, time - to)));
    score += weights.time * (gap === 0 ? 1 : 0.7 * Math.exp(-gap / (7 * dayMs)));
  }
  if ((preferred.site || preferred.kind) && isFrom(at.entry, preferred)) score += chipWeight;
  if (preferred.author && preferred.author !== 'other') score += chipWeight * hasTrait(at, preferred.author);
  const speaker = spokenBy.findIndex((postings) => reaches(postings, at.passage));
  return speaker < 0 ? score : score + weights.speaker / (speaker + 1);
}

/** How likely a passage of this sort is to hold an answer, whatever it is about. */
export function promiseOf(at: Located, { voice, asksWhen, asksAmount }: Question, weights: RankingWeights): number {
  const [own, assistant] = [hasTrait(at, 'self'), hasTrait(at, 'assistant')];
  let score = asksAmount ? weights.amount * hasTrait(at, 'counts') : 0;
  // What the user read is as much their past as what they said, so the assistant's words stand back furthest.
  if (voice === 'self') score += (weights.voice * (own - assistant)) / 2;
  if (voice === 'assistant') score += (weights.voice * assistant) / 2;
  if (at.entry.kind !== 'chat') return score;
  // Small talk is short and impersonal, and hands the word back with a question. News comes at the start.
  const length = Math.min(fullLength, at.shelf.segment.lengths[at.local] as number);
  return (
    score +
    weights.substance *
      (Math.log((length + 3) / (fullLength + 3)) - 0.5 * hasTrait(at, 'asks') * (voice === 'self' ? 1 - own : 1)) +
    weights.personal * hasTrait(at, 'personal') +
    weights.dated * hasTrait(at, 'dated') * (asksWhen ? 3 : 1) +
    weights.opening * Number(at.passage - at.first < 2)
  );
}
