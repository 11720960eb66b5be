import type { SharingRules } from '../../core/sharing/policy';
import {
  type DeviceRules,
  expiredSinceApplied,
  expiredSources,
  hasClockJumped,
  limitsIn,
  spaceLimitId,
  unagreedLimits,
  withLimitAnswered,
} from '../../core/sharing/time-limits';
import { sealedSetting } from '../../store/sealed-setting';
import type { Memory } from '../memory';

/** A time limit from another device or a backup, and how many sources it would forget at once. */
export type LimitQuestion = { id: string; name: string; days: number; sources: number; isDeclined?: boolean };

/**
 * `overdue` counts the sources that are past a limit agreed on this device, but may not be forgotten without asking.
 */
type LimitQuestions = { arrived: LimitQuestion[]; overdue: number };

const sourcesPerCommit = 200;

function expiredUnder(memory: Memory, rules: SharingRules): string[] {
  const { index } = memory;
  const now = memory.now();
  return expiredSources(index.entries(), rules, now);
}

function dueIn(memory: Memory): string[] {
  const { index } = memory;
  const now = memory.now();
  return expiredSinceApplied(index.entries(), memory.sharing.rules, now);
}

function without(ids: string[], others: string[]): string[] {
  const left = new Set(others);
  return ids.filter((id) => !left.has(id));
}

/** The sources that `rules` would forget at once, and the present rules would not. */
export function newlyExpired(memory: Memory, rules: SharingRules): string[] {
  return without(expiredUnder(memory, rules), expiredUnder(memory, memory.sharing.rules));
}

/** The row ids of overdue sources that the user chose to keep. */
const sparedSetting = sealedSetting<{ ids: string[] }>('spared', { ids: [] });

async function overdueIn(memory: Memory): Promise<string[]> {
  const { ids: spared } = await sparedSetting.read(memory.store);
  return without(expiredUnder(memory, memory.sharing.rules), [...dueIn(memory), ...spared]);
}

/** Call after applying the limits. From then on they forget, without asking, only what expires later. */
export async function noteLimitsApplied(memory: Memory): Promise<void> {
  await memory.changes.settled();
  const before: DeviceRules = memory.sharing.rules;
  if (limitsIn(before).size === 0 && before.limitsAppliedAt === undefined) return;
  await memory.sharing.amend((rules): DeviceRules => {
    const now = memory.now();
    if (limitsIn(rules).size === 0) return { ...rules, limitsAppliedAt: undefined };
    return hasClockJumped(rules, now) || dueIn(memory).length > 0 ? rules : { ...rules, limitsAppliedAt: now };
  });
}

/** Permanently forgets those of the sources that are still expired. The user must have agreed to their number. */
export async function forgetExpired(memory: Memory, ids: string[]): Promise<void> {
  for (let first = 0; first < ids.length; first += sourcesPerCommit)
    await memory.changes.run(async () => {
      const now = memory.now();
      const past = new Set(expiredUnder(memory, memory.sharing.rules));
      const going = ids.slice(first, first + sourcesPerCommit).filter((id) => past.has(id));
      if (going.length > 0) await memory.forgetting.forgetOnly(going, now, true);
    });
}

export async function limitQuestions(memory: Memory): Promise<LimitQuestions> {
  await memory.changes.settled();
  const { rules } = memory.sharing;
  const arrived = [...unagreedLimits(rules)].map(([id, { days, isDeclined }]) => ({
    id,
    name: rules.spaces.find((space) => spaceLimitId(space.id) === id)?.name ?? id.slice(id.indexOf(':') + 1),
    days,
    sources: newlyExpired(memory, withLimitAnswered(rules, id, true)).length,
    isDeclined,
  }));
  return { arrived, overdue: limitsIn(rules).size > 0 ? (await overdueIn(memory)).length : 0 };
}

function checkedAgainstCount(ids: string[], told: number): string[] {
  if (ids.length > told) throw new Error('It would now forget more sources than it said. Nothing was changed.');
  return ids;
}

/** `told` is the number of sources that the user saw. */
export async function agreeToLimit(memory: Memory, id: string, told: number): Promise<void> {
  let going: string[] = [];
  await memory.sharing.amend((rules) => {
    const agreed = withLimitAnswered(rules, id, true);
    going = checkedAgainstCount(newlyExpired(memory, agreed), told);
    return agreed;
  });
  await forgetExpired(memory, going);
}

export const declineLimit = (memory: Memory, id: string): Promise<void> =>
  memory.sharing.amend((rules) => withLimitAnswered(rules, id, false));

/**
 * Forgets the overdue sources. The user has seen today's date too, so after a jump of the clock the limits resume from
 * it.
 */
export async function forgetOverdue(memory: Memory, told: number): Promise<void> {
  await forgetExpired(memory, checkedAgainstCount(await overdueIn(memory), told));
  const now = memory.now();
  await memory.sharing.amend(
    (rules): DeviceRules => (hasClockJumped(rules, now) ? { ...rules, limitsAppliedAt: now } : rules),
  );
}

/** Keeps the overdue sources and stops asking about them. A visit or a use restarts a source's time. */
export function spareOverdue(memory: Memory): Promise<void> {
  const ids = expiredUnder(memory, memory.sharing.rules);
  return sparedSetting.write(memory.store, { ids });
}

/** Forgets some of the sources that have grown too old since the limits were last applied. False when none had. */
export function expireNext(memory: Memory): Promise<boolean> {
  return memory.changes.run(async () => {
    const ids = dueIn(memory).slice(0, sourcesPerCommit);
    if (ids.length > 0) await memory.forgetting.forgetOnly(ids, memory.now(), true);
    return ids.length > 0;
  });
}
