import type { Rules } from '../../lib/memory/sharing/policy';
import type { RuleEdit } from '../../lib/memory/sharing/rule-edits';
import { counted } from '../wording/phrases';
import { engine, watching } from './engine';
import { type Live, useLive, type Watch } from './live';
import { tell } from './toasts';

export const watchSharing: Watch = watching('sharing');

export function useSharingRules(): Live<undefined, Rules> {
  return useLive(undefined, () => engine.sharingRules(), watchSharing);
}

/** Asks first, and returns false, where a time limit would then forget something at once: that cannot be undone. */
export async function editRules(edit: RuleEdit): Promise<boolean> {
  const count = await engine.wouldExpire(edit);
  const apply = (): Promise<void> => engine.editSharing(edit).then(() => engine.expire());
  if (count === 0) await apply();
  else
    tell(`With that change, a time limit forgets ${counted(count, 'source')} now, for good.`, {
      label: 'Change it',
      run: apply,
    });
  return count === 0;
}
