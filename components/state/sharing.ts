import type { SharingRules } from '../../lib/core/sharing/policy';
import type { RuleEdit } from '../../lib/core/sharing/rule-edits';
import { counted } from '../wording/phrases';
import { engine, watching } from './engine';
import { type Live, useLive, type Watch } from './live';
import { tell } from './toasts';

export const watchSharing: Watch = watching('sharing');

export function useSharingRules(): Live<undefined, SharingRules> {
  return useLive(undefined, () => engine.sharing.rules(), watchSharing);
}

/** Asks first, and returns false, where a time limit would then forget something at once: that cannot be undone. */
export async function editRules(edit: RuleEdit): Promise<boolean> {
  const count = await engine.limits.wouldExpire(edit);
  const apply = (): Promise<void> => engine.sharing.edit(edit).then(() => engine.limits.expire());
  if (count === 0) await apply();
  else
    tell(`With that change, a time limit forgets ${counted(count, 'source')} now, for good.`, {
      label: 'Change it',
      run: apply,
    });
  return count === 0;
}
