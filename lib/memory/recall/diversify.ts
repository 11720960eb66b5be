import { cosine } from '../index/vector-page';
import type { RankedPassage } from './ranking';

/** Passages less similar than this are not penalised as repeats of each other. */
const distinct = 0.8;

/** Maximal marginal relevance: each next passage is the best one after allowing for what is already shown. */
export function diversify<Hit extends RankedPassage>(ranked: Hit[], weight: number): Hit[] {
  const waiting = ranked.map((hit) => ({ hit, vector: hit.loadedSegment.vector(hit.local), repeats: 0 }));
  const worth = ({ hit, repeats }: (typeof waiting)[number]): number => hit.score - weight * repeats;
  const chosen: Hit[] = [];
  while (waiting.length > 0) {
    const next = waiting.reduce((best, one) => (worth(one) > worth(best) ? one : best));
    waiting.splice(waiting.indexOf(next), 1);
    chosen.push(next.hit);
    for (const other of waiting) {
      if (!next.vector || !other.vector) continue;
      other.repeats = Math.max(other.repeats, (cosine(next.vector, other.vector) - distinct) / (1 - distinct));
    }
  }
  return chosen;
}
