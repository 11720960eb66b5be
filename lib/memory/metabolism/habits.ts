import { hashOf } from '../../core/text/hash';
import type { IndexEntry } from '../index/segment';

/** How often the user has forgotten a source of each sort. A site is held as a short hash, which does not name it. */
export type ForgetCounts = Record<string, number>;

/** How many keeps or forgets it takes to shift the estimate: few for one site, many for a whole kind of source. */
const priorCounts = [3, 30];

/** The two keys under which forgets are counted: the source's site and its kind. */
export function sortsOf({ site, kind, care }: IndexEntry): [site: string, kind: string] {
  return [String(hashOf(site || kind) >>> 12), care.isShopping ? 'shopping' : kind];
}

/**
 * Returns a factor for each source: above 1 where the user tends to use or pin similar sources, and below 1 where they
 * forget them.
 */
export function favourAmong(entries: IndexEntry[], forgets: ForgetCounts): (entry: IndexEntry) => number {
  const kept = new Map<string, number>();
  for (const entry of entries) {
    if (entry.care.uses === 0 && !entry.pinned) continue;
    for (const sort of sortsOf(entry)) kept.set(sort, (kept.get(sort) ?? 0) + 1);
  }
  return (entry) => {
    return sortsOf(entry).reduce((product, sort, at) => {
      const prior = priorCounts[at] as number;
      const ratio = (prior + (kept.get(sort) ?? 0)) / (prior + (forgets[sort] ?? 0));
      return product * Math.min(2, Math.max(0.5, ratio));
    }, 1);
  };
}
