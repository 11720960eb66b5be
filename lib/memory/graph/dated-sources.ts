import { entryAt } from '../index/loaded-segment';
import type { SearchIndex } from '../index/search-index';

export type DatedSource = { id: string; at: number };

/** The sources that are still in the memory, latest first. */
export function byLatest(sourceIds: string[], index: SearchIndex): DatedSource[] {
  const dated: DatedSource[] = [];
  for (const id of sourceIds) {
    const place = index.placeOf(id);
    if (place) dated.push({ id, at: entryAt(place).at });
  }
  return dated.sort((a, b) => b.at - a.at);
}
