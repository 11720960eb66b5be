import type { Period } from '../../core/calendar';
import type { Filters } from '../../core/filters';
import { isWithinSite } from '../../core/source';
import type { IndexEntry } from './segment';
import type { Shelf } from './shelf';

/** Filters whose topic has been turned into the ids of its sources. */
export type Narrowing = Omit<Filters, 'topic'> & { among?: ReadonlySet<string> };

export const holds = ({ from, to }: Period, at: number): boolean => at >= from && at < to;

/** A page belongs to every day on which it was visited, and a chat's passage to the day on which it was said. */
export function timesOf(shelf: Shelf, entry: IndexEntry, local: number): number[] {
  const said = shelf.segment.times[local]! * 1000;
  return entry.kind === 'chat' ? [said] : [said, ...entry.visits];
}

export function isFrom(entry: IndexEntry, { kind, site, among }: Narrowing): boolean {
  return (!kind || entry.kind === kind) && (!site || isWithinSite(entry.site, site)) && (!among || among.has(entry.id));
}

/** By passage: 1 where it is live and passes every filter. */
export function allowedBy(shelf: Shelf, filters: Narrowing[]): Uint8Array {
  const set = filters.filter(({ kind, site, period, among }) => kind || site || period || among);
  if (set.length === 0) return shelf.live;
  const allowed = shelf.live.slice();
  const { entries, starts, times } = shelf.segment;
  for (const filter of set) {
    const { period } = filter;
    entries.forEach((entry, slot) => {
      if (!isFrom(entry, filter)) allowed.fill(0, starts[slot], starts[slot + 1]);
      else if (period && (entry.kind === 'chat' || !entry.visits.some((at) => holds(period, at)))) {
        for (let local = starts[slot]!; local < starts[slot + 1]!; local++) {
          if (!holds(period, times[local]! * 1000)) allowed[local] = 0;
        }
      }
    });
  }
  return allowed;
}
