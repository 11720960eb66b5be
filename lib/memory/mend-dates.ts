import type { Profile } from './facts/profile';
import type { SearchIndex } from './index/search-index';
import type { IndexEntry, Segment } from './index/segment';
import { entryAt } from './index/shelf';
import { datesBefore, isAhead, wasClockAhead, withDates } from './sources/misdated';
import type { Records } from './sources/records';

type Parts = { index: SearchIndex; records: Records; profile: Profile };

const lastDateOf = ({ at, care }: IndexEntry): number => Math.max(at, care.touchedAt);

/** A segment never changes, so each is looked through once. */
const lastDates = new WeakMap<Segment, number>();

function entriesAhead(index: SearchIndex, now: number): IndexEntry[] {
  return index.shelves.flatMap((shelf) => {
    const { segment } = shelf;
    const last =
      lastDates.get(segment) ?? segment.entries.reduce((date, entry) => Math.max(date, lastDateOf(entry)), 0);
    lastDates.set(segment, last);
    const entries = isAhead(last, now) ? shelf.liveSlots().map((slot) => entryAt({ shelf, slot })) : [];
    return entries.filter((entry) => isAhead(lastDateOf(entry), now));
  });
}

/**
 * Moves what was dated by a clock that ran ahead to just before `limit`, so that what is said from then on counts as later.
 * Call as a change, before anything new is dated.
 */
export async function mendDates({ index, records, profile }: Parts, limit: number, now: number): Promise<void> {
  const entries = entriesAhead(index, now);
  const corrections = profile.corrections().filter(({ at }) => isAhead(at, now));
  const dates = corrections.map(({ at }) => at);
  if (!wasClockAhead([...entries.map(lastDateOf), ...dates], index.size().sources - entries.length, now)) return;
  const sources = (await records.read(entries.map(({ id }) => id))).filter((source) => source !== undefined);
  for (const source of sources) withDates(source, (at) => dates.push(at));
  const mended = datesBefore(
    dates.filter((at) => isAhead(at, now)),
    limit,
  );
  const redate = (at: number): number => mended.get(at) ?? at;
  await profile.revise({ add: corrections.map((each) => ({ ...each, at: redate(each.at) })), remove: [] });
  await records.save(sources.map((before) => ({ before, after: withDates(before, redate) })));
}
