import { applyRuleEdit, type RuleEdit } from '../../core/sharing/rule-edits';
import {
  agreeToLimit,
  declineLimit,
  forgetExpired,
  forgetOverdue,
  limitQuestions,
  newlyExpired,
  noteLimitsApplied,
  spareOverdue,
} from '../../memory/control/limit-questions';
import type { FeatureParts } from './feature-parts';

/**
 * Applies time limits. `told` is the number of sources that the user was shown; a call fails if more would now be
 * forgotten.
 */
export function limitsFeature({ call, memory, upkeep, announce }: FeatureParts) {
  /** The sources of the last count, and the rules under which they go. */
  let counted: { rules: string; ids: string[] } | undefined;
  /** No Undo is offered, so the index is rewritten at once. */
  async function forGood(forgetting: Promise<void>): Promise<void> {
    await forgetting.finally(() => announce('sharing'));
    await upkeep.purge();
    upkeep.changed();
  }
  async function expire(): Promise<void> {
    await upkeep.expire();
    if (counted?.rules === JSON.stringify(memory.sharing.rules)) await forGood(forgetExpired(memory, counted.ids));
    await noteLimitsApplied(memory);
  }
  return {
    /** How many sources this edit would put past their time. If it is made, the next `expire` forgets them. */
    wouldExpire: call({ waitsFor: 'inbox' }, (edit: RuleEdit) => {
      const rules = applyRuleEdit(memory.sharing.rules, edit);
      const ids = newlyExpired(memory, rules);
      counted = ids.length > 0 ? { rules: JSON.stringify(rules), ids } : undefined;
      return ids.length;
    }),
    /** Forgets the sources that have grown too old under the limits agreed to on this device. */
    expire: call({ waitsFor: 'loading' }, expire),
    questions: call({ waitsFor: 'changes' }, () => limitQuestions(memory)),
    agree: call({ waitsFor: 'loading' }, (id: string, told: number) =>
      forGood(agreeToLimit(memory, id, told)).then(expire),
    ),
    decline: call({ waitsFor: 'loading', announces: ['sharing'] }, (id: string) => declineLimit(memory, id)),
    forgetOverdue: call({ waitsFor: 'loading' }, (told: number) => forGood(forgetOverdue(memory, told))),
    spareOverdue: call({ waitsFor: 'loading', announces: ['sharing'] }, () => spareOverdue(memory)),
  };
}
