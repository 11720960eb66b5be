import { dayMs } from '../../core/calendar';
import type { Source, Turn } from '../../core/source';

/** Two devices' clocks may differ by this much. */
const slackMs = 5 * 60_000;
/** A clock that shows an earlier date than this, when Throughline did not exist yet, has been reset. */
const earliestNow = Date.UTC(2026, 0);
const longestSpellMs = 7 * dayMs;
const longestGapMs = 3_600_000;

export const isAhead = (at: number, now: number): boolean => at > now + slackMs;

/** Moves a future date to just before `now`, so that it sorts before anything that arrives now. */
export const asPast = (at: number, now: number): number => (isAhead(at, now) ? now - slackMs : at);

/**
 * Whether the dates `ahead` of the clock were written by a clock that was wrong then, as opposed to the clock being
 * behind now. The latter is assumed when they begin soon after `now`, or make up most of a long history.
 */
export function wasClockAhead(ahead: number[], datesBefore: number, now: number): boolean {
  if (ahead.length === 0 || now < earliestNow) return false;
  const [first, last] = [ahead.reduce((a, b) => Math.min(a, b)), ahead.reduce((a, b) => Math.max(a, b))];
  return first > now + 2 * dayMs && (last - first <= longestSpellMs || ahead.length <= datesBefore);
}

/** A new date for each of those `ahead`: in the same order, and as late as can be before `limit`. */
export function datesBefore(ahead: number[], limit: number): Map<number, number> {
  const latestFirst = [...new Set(ahead)].sort((a, b) => b - a);
  let date = limit - 1_000;
  return new Map(
    latestFirst.map((at, place) => {
      date -= Math.min((latestFirst[place - 1] ?? at) - at, longestGapMs);
      return [at, date];
    }),
  );
}

/** The source with `redate` applied to each of its dates. */
export function withDates(source: Source, redate: (at: number) => number): Source {
  const dated = <Each extends { at: number }>(each: Each): Each => ({ ...each, at: redate(each.at) });
  const inOrder = (times: number[]): number[] => times.map(redate).sort((a, b) => a - b);
  const turns = (some: Turn[]): Turn[] => some.map(dated);
  return {
    ...source,
    turns: turns(source.turns),
    earlier: source.earlier?.map((version) => dated({ ...version, turns: turns(version.turns) })),
    visits: inOrder(source.visits),
    uses: source.uses && inOrder(source.uses),
    readings: source.readings?.map(dated),
    leads: source.leads?.map(dated),
    pins: source.pins.map(dated),
    shortened: source.shortened && dated(source.shortened),
    capturedAt: redate(source.capturedAt),
    changedAt: redate(source.changedAt),
  };
}
