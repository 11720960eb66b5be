import type { Rules } from '../../core/sharing/policy';
import {
  hasLeapt,
  limitsIn,
  pastRetention,
  pastTheirTime,
  type RulesHere,
  spaceLimitId,
  unagreedLimits,
  withLimitAnswered,
} from '../../core/sharing/time-limits';
import { sealedSetting } from '../../store/sealed-setting';
import type { Memory } from '../memory';

/** A time limit from another device or a backup, and how many sources it would forget at once. */
export type LimitQuestion = { id: string; name: string; days: number; sources: number; isDeclined?: boolean };

/** `overdue` counts the sources that are past a limit of this device's own, and that it may not forget unasked. */
export type LimitQuestions = { arrived: LimitQuestion[]; overdue: number };

const sourcesPerCommit = 200;

function pastUnder(memory: Memory, rules: Rules): string[] {
  const { index } = memory;
  const now = memory.now();
  return pastTheirTime(index.entries(), rules, now);
}

function dueIn(memory: Memory): string[] {
  const { index } = memory;
  const now = memory.now();
  return pastRetention(index.entries(), memory.sharing.rules, now);
}

function without(ids: string[], others: string[]): string[] {
  const left = new Set(others);
  return ids.filter((id) => !left.has(id));
}

/** The sources that `rules` would forget at once, and the present rules would not. */
export function newlyPast(memory: Memory, rules: Rules): string[] {
  return without(pastUnder(memory, rules), pastUnder(memory, memory.sharing.rules));
}

/** The row ids of overdue sources that the user chose to keep. */
const sparedSetting = sealedSetting<{ ids: string[] }>('spared', { ids: [] });

async function overdueIn(memory: Memory): Promise<string[]> {
  const { ids: spared } = await sparedSetting.read(memory.store);
  return without(pastUnder(memory, memory.sharing.rules), [...dueIn(memory), ...spared]);
}

/** Call once the limits have forgotten what they may. From here on they take only what grows too old. */
export async function noteLimitsApplied(memory: Memory): Promise<void> {
  await memory.changes.settled();
  const before: RulesHere = memory.sharing.rules;
  if (limitsIn(before).size === 0 && before.limitsAppliedAt === undefined) return;
  await memory.sharing.amend((rules): RulesHere => {
    const now = memory.now();
    if (limitsIn(rules).size === 0) return { ...rules, limitsAppliedAt: undefined };
    return hasLeapt(rules, now) || dueIn(memory).length > 0 ? rules : { ...rules, limitsAppliedAt: now };
  });
}

/** Forgets, for good, those of the sources that are still past their time. The user must have agreed to their number. */
export async function forgetPast(memory: Memory, ids: string[]): Promise<void> {
  for (let first = 0; first < ids.length; first += sourcesPerCommit)
    await memory.changes.run(async () => {
      const now = memory.now();
      const past = new Set(pastUnder(memory, memory.sharing.rules));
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
    sources: newlyPast(memory, withLimitAnswered(rules, id, true)).length,
    isDeclined,
  }));
  return { arrived, overdue: limitsIn(rules).size > 0 ? (await overdueIn(memory)).length : 0 };
}

function asTold(ids: string[], told: number): string[] {
  if (ids.length > told) throw new Error('It would now forget more sources than it said. Nothing was changed.');
  return ids;
}

/** `told` is the number of sources that the user saw. */
export async function agreeToLimit(memory: Memory, id: string, told: number): Promise<void> {
  let going: string[] = [];
  await memory.sharing.amend((rules) => {
    const agreed = withLimitAnswered(rules, id, true);
    going = asTold(newlyPast(memory, agreed), told);
    return agreed;
  });
  await forgetPast(memory, going);
}

export const declineLimit = (memory: Memory, id: string): Promise<void> =>
  memory.sharing.amend((rules) => withLimitAnswered(rules, id, false));

/** The user saw today's date too, so after a leap the limits go on from it. */
export async function forgetOverdue(memory: Memory, told: number): Promise<void> {
  await forgetPast(memory, asTold(await overdueIn(memory), told));
  const now = memory.now();
  await memory.sharing.amend((rules): RulesHere => (hasLeapt(rules, now) ? { ...rules, limitsAppliedAt: now } : rules));
}

/** They stay, and are not asked about again. One that is visited or used starts its time anew. */
export function spareOverdue(memory: Memory): Promise<void> {
  const ids = pastUnder(memory, memory.sharing.rules);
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
