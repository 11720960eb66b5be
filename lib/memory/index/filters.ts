import { isInPeriod } from '../../core/calendar';
import type { Filters } from '../../core/filters';
import { isWithinSite } from '../../core/source';
import type { LoadedSegment } from './loaded-segment';
import type { IndexEntry } from './segment';

/** Filters whose topic has been turned into the ids of its sources. */
export type IndexFilters = Omit<Filters, 'topic'> & { among?: ReadonlySet<string> };

/** A page belongs to every day on which it was visited, and a chat's passage to the day on which it was said. */
export function timesOf(loadedSegment: LoadedSegment, entry: IndexEntry, local: number): number[] {
  const said = loadedSegment.segment.times[local]! * 1000;
  return entry.kind === 'chat' ? [said] : [said, ...entry.visits];
}

export function matchesSourceFilters(entry: IndexEntry, { kind, site, among }: IndexFilters): boolean {
  return (!kind || entry.kind === kind) && (!site || isWithinSite(entry.site, site)) && (!among || among.has(entry.id));
}

/** By passage: 1 where it is live and passes every filter. */
export function allowedBy(loadedSegment: LoadedSegment, filters: IndexFilters[]): Uint8Array {
  const set = filters.filter(({ kind, site, period, among }) => kind || site || period || among);
  if (set.length === 0) return loadedSegment.live;
  const allowed = loadedSegment.live.slice();
  const { entries, starts, times } = loadedSegment.segment;
  for (const filter of set) {
    const { period } = filter;
    entries.forEach((entry, slot) => {
      if (!matchesSourceFilters(entry, filter)) allowed.fill(0, starts[slot], starts[slot + 1]);
      else if (period && (entry.kind === 'chat' || !entry.visits.some((at) => isInPeriod(period, at)))) {
        for (let local = starts[slot]!; local < starts[slot + 1]!; local++) {
          if (!isInPeriod(period, times[local]! * 1000)) allowed[local] = 0;
        }
      }
    });
  }
  return allowed;
}
