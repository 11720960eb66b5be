import type { Profile } from './facts/profile';
import { entryAt } from './index/loaded-segment';
import type { SearchIndex } from './index/search-index';
import type { IndexEntry, Segment } from './index/segment';
import { datesBefore, isAhead, wasClockAhead, withDates } from './sources/misdated';
import type { SourceRecords } from './sources/records';

type MendDatesParts = { index: SearchIndex; records: SourceRecords; profile: Profile };

const lastDateOf = ({ at, care }: IndexEntry): number => Math.max(at, care.touchedAt);

/** A cache of each segment's latest date. Segments never change. */
const lastDates = new WeakMap<Segment, number>();

function entriesAhead(index: SearchIndex, now: number): IndexEntry[] {
  return index.loadedSegments.flatMap((loadedSegment) => {
    const { segment } = loadedSegment;
    const last =
      lastDates.get(segment) ?? segment.entries.reduce((date, entry) => Math.max(date, lastDateOf(entry)), 0);
    lastDates.set(segment, last);
    const entries = isAhead(last, now) ? loadedSegment.liveSlots().map((slot) => entryAt({ loadedSegment, slot })) : [];
    return entries.filter((entry) => isAhead(lastDateOf(entry), now));
  });
}

/**
 * Moves dates written by a clock that ran ahead to just before `limit`, so that new captures count as later. Call
 * within the change queue, before anything new is dated.
 */
export async function mendDates(
  { index, records, profile }: MendDatesParts,
  limit: number,
  now: number,
): Promise<void> {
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
