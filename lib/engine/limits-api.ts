import {
  agreeToLimit,
  declineLimit,
  forgetOverdue,
  forgetPast,
  type LimitQuestions,
  limitQuestions,
  newlyPast,
  noteLimitsApplied,
  spareOverdue,
} from '../memory/control/limit-questions';
import { edited, type RuleEdit } from '../memory/sharing/rule-edits';
import type { EngineParts } from './parts';

/** The part of the engine that applies time limits. `told` is the number of sources that the user was shown. */
export type LimitsApi = {
  /** How many sources this edit would put past their time. If it is made, the next `expire` forgets them. */
  wouldExpire(edit: RuleEdit): Promise<number>;
  /** Forgets, for good, the sources that have grown too old under the limits agreed to on this device. */
  expire(): Promise<void>;
  limitQuestions(): Promise<LimitQuestions>;
  agreeToLimit(id: string, told: number): Promise<void>;
  declineLimit(id: string): Promise<void>;
  forgetOverdue(told: number): Promise<void>;
  spareOverdue(): Promise<void>;
};

export function limitsApi({ memory, upkeep, announce }: EngineParts): LimitsApi {
  /** The sources of the last count, and the rules under which they go. */
  let counted: { rules: string; ids: string[] } | undefined;
  async function forgetting(work: Promise<void>): Promise<void> {
    await work.finally(() => announce('sharing'));
    await upkeep.purge();
    upkeep.changed();
  }
  async function expire(): Promise<void> {
    await upkeep.expire();
    if (counted?.rules === JSON.stringify(memory.sharing.rules)) await forgetting(forgetPast(memory, counted.ids));
    await noteLimitsApplied(memory);
  }
  return {
    async wouldExpire(edit) {
      await upkeep.drainInbox().then(() => memory.settled());
      const rules = edited(memory.sharing.rules, edit);
      const ids = newlyPast(memory, rules);
      counted = ids.length > 0 ? { rules: JSON.stringify(rules), ids } : undefined;
      return ids.length;
    },
    expire,
    limitQuestions: () => limitQuestions(memory),
    agreeToLimit: (id, told) => forgetting(agreeToLimit(memory, id, told)).then(expire),
    declineLimit: (id) => declineLimit(memory, id).then(() => announce('sharing')),
    forgetOverdue: (told) => forgetting(forgetOverdue(memory, told)),
    spareOverdue: () => spareOverdue(memory).then(() => announce('sharing')),
  };
}
