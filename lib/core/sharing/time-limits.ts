import { dayMs } from '../calendar';
import { isWithinSite } from '../source';
import { marksOf, type SharingRules } from './policy';

/** A time limit that came through sync or from a backup. Until the user agrees to it here, only `agreedDays` holds. */
type ArrivedLimit = { days: number; agreedDays?: number; isDeclined?: boolean };

/** The rules, with what only this device knows of their time limits. That part neither travels nor is backed up. */
export type DeviceRules = SharingRules & {
  /** By the limit's id. */
  arrivedLimits?: Record<string, ArrivedLimit>;
  /** When the limits last had nothing more to forget. */
  limitsAppliedAt?: number;
};

/** What a time limit needs to know of a source. */
type LimitedSource = {
  id: string;
  site: string;
  space?: string;
  pinned: boolean;
  at: number;
  care: { touchedAt: number };
};

const longestGapMs = 14 * dayMs;
const forEver = Number.POSITIVE_INFINITY;

export const spaceLimitId = (id: string): string => `space:${id}`;
const siteLimitId = (site: string): string => `site:${site}`;

/** The days of each limit, by its id. */
type Limits = Map<string, number | undefined>;

export function limitsIn({ spaces, sites }: SharingRules): Map<string, number> {
  return new Map([
    ...spaces.flatMap(({ id, keepDays }) => (keepDays ? [[spaceLimitId(id), keepDays] as const] : [])),
    ...Object.entries(sites).flatMap(([site, { keepDays }]) =>
      keepDays ? [[siteLimitId(site), keepDays] as const] : [],
    ),
  ]);
}

/** The limits from elsewhere that the user has not agreed to. One that they have since changed here does not count. */
export function unagreedLimits(rules: DeviceRules): Map<string, ArrivedLimit> {
  const limits = limitsIn(rules);
  return new Map(Object.entries(rules.arrivedLimits ?? {}).filter(([id, { days }]) => limits.get(id) === days));
}

function agreedLimits(rules: DeviceRules): Limits {
  const unagreed = [...unagreedLimits(rules)].map(([id, { agreedDays }]) => [id, agreedDays] as const);
  return new Map([...limitsIn(rules), ...unagreed]);
}

/** `after` came from elsewhere. Each limit in it that is new, or shorter than the one agreed to here, waits for a yes. */
export function withArrivedLimits(before: DeviceRules, after: DeviceRules): DeviceRules {
  const [agreed, waiting] = [agreedLimits(before), unagreedLimits(before)];
  const arrived = [...limitsIn(after)].flatMap(([id, days]): [string, ArrivedLimit][] => {
    const [agreedDays, known] = [agreed.get(id), waiting.get(id)];
    return days < (agreedDays ?? forEver) ? [[id, known?.days === days ? known : { days, agreedDays }]] : [];
  });
  return { ...after, arrivedLimits: arrived.length > 0 ? Object.fromEntries(arrived) : undefined };
}

export function withLimitAnswered(rules: DeviceRules, id: string, isAgreed: boolean): DeviceRules {
  const waiting = unagreedLimits(rules);
  const limit = waiting.get(id);
  if (limit && !isAgreed) waiting.set(id, { ...limit, isDeclined: true });
  else waiting.delete(id);
  return { ...rules, arrivedLimits: Object.fromEntries(waiting) };
}

/** The closest site's limit, or else the space's. */
function keepDaysOf({ site, space }: LimitedSource, rules: SharingRules, limits: Limits): number {
  const [closest] = Object.keys(rules.sites)
    .filter((domain) => limits.get(siteLimitId(domain)) && isWithinSite(site, domain))
    .sort((a, b) => b.length - a.length);
  return limits.get(closest ? siteLimitId(closest) : spaceLimitId(marksOf({ space }, site, rules).space)) ?? forEver;
}

/** The sources whose time, under the limits agreed to here, ran out from `since` on and before `now`. Pinned ones stay. */
export function expiredSources(
  entries: LimitedSource[],
  rules: DeviceRules,
  now: number,
  since: number = -forEver,
): string[] {
  const [stated, agreed] = [limitsIn(rules), agreedLimits(rules)];
  if (stated.size === 0) return [];
  const isPast = (entry: LimitedSource): boolean => {
    // A site's longer limit shields it from its space's, whether or not it was agreed to.
    const days = Math.max(keepDaysOf(entry, rules, stated), keepDaysOf(entry, rules, agreed));
    const endsAt = Math.max(entry.at, entry.care.touchedAt) + days * dayMs;
    return endsAt >= since && endsAt < now;
  };
  return entries.filter((entry) => !entry.pinned && isPast(entry)).map(({ id }) => id);
}

/** Whether so much time has passed that the clock may be wrong. Limits then forget nothing until the user confirms. */
export const hasClockJumped = ({ limitsAppliedAt }: DeviceRules, now: number): boolean =>
  limitsAppliedAt !== undefined && now - limitsAppliedAt > longestGapMs;

/**
 * The sources that may be forgotten without asking: those that expired since the limits were last applied. Any that
 * expired earlier arrived late or fall under a rule from elsewhere, and the user has to be asked.
 */
export function expiredSinceApplied(entries: LimitedSource[], rules: DeviceRules, now: number): string[] {
  const since = rules.limitsAppliedAt;
  return since === undefined || hasClockJumped(rules, now) ? [] : expiredSources(entries, rules, now, since);
}
