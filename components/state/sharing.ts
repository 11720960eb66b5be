import type { SharingRules } from '../../lib/core/sharing/policy';
import type { RuleEdit } from '../../lib/core/sharing/rule-edits';
import { counted } from '../wording/phrases';
import { engine, watching } from './engine';
import { type Live, useLive, type Watch } from './live';
import { showToast } from './toasts';

export const watchSharing: Watch = watching('sharing');

export function useSharingRules(): Live<undefined, SharingRules> {
  return useLive(undefined, () => engine.sharing.rules(), watchSharing);
}

/**
 * Applies the edit and returns true. If a time limit would then forget something, which cannot be undone, it asks the
 * user instead and returns false.
 */
export async function editRules(edit: RuleEdit): Promise<boolean> {
  const count = await engine.limits.wouldExpire(edit);
  const apply = (): Promise<void> => engine.sharing.edit(edit).then(() => engine.limits.expire());
  if (count === 0) await apply();
  else
    showToast(`With that change, a time limit forgets ${counted(count, 'source')} now, for good.`, {
      label: 'Change it',
      run: apply,
    });
  return count === 0;
}
