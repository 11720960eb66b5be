import { dayMs } from '../recall/calendar';
import type { Entry } from '../search/segment';
import { marksOf, type Rules } from '../sharing/policy';
import { isWithin } from '../source';

/** The closest site's limit, or else the space's. */
function keepDaysOf({ site, space }: Entry, rules: Rules): number | undefined {
  const [closest] = Object.entries(rules.sites)
    .filter(([domain, { keepDays }]) => keepDays && isWithin(site, domain))
    .sort(([a], [b]) => b.length - a.length);
  const inSpace = marksOf({ space }, site, rules).space;
  return closest?.[1].keepDays ?? rules.spaces.find(({ id }) => id === inSpace)?.keepDays;
}

/** The sources that have not been visited or used for longer than they are to be kept. Pinned ones stay. */
export function pastRetention(entries: Entry[], rules: Rules, now: number): string[] {
  if (![...rules.spaces, ...Object.values(rules.sites)].some(({ keepDays }) => keepDays)) return [];
  const isPast = (entry: Entry): boolean =>
    now - Math.max(entry.at, entry.care.touchedAt) > (keepDaysOf(entry, rules) ?? Number.POSITIVE_INFINITY) * dayMs;
  return entries.filter((entry) => !entry.pinned && isPast(entry)).map(({ id }) => id);
}
