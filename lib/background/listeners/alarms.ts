import { syncAlarm, syncWithSettings } from '../../protocol/engine/sync-schedule';
import { expireFormValues, formValuesAlarm } from '../../protocol/session/pending-form-values';
import { engine, upkeepAlarm, wakeForUpkeep } from '../engine';
import { autoLockAlarm, lockIfAway } from '../locking';
import { backUpIfDue, backupAlarm } from '../scheduled-backup';
import { shortenWhileIdle } from '../shorten-while-idle';
import { linkTools, relinkAlarm } from '../tools/link';

const tasks: Record<string, (() => Promise<unknown>)[]> = {
  [upkeepAlarm]: [wakeForUpkeep, shortenWhileIdle, lockIfAway, backUpIfDue],
  [syncAlarm]: [() => syncWithSettings(engine, false)],
  [backupAlarm]: [backUpIfDue],
  [relinkAlarm]: [linkTools],
  [autoLockAlarm]: [lockIfAway],
  [formValuesAlarm]: [expireFormValues],
};

export function onAlarm({ name }: { name: string }): void {
  for (const task of tasks[name] ?? []) void task();
}

/** Firefox drops alarms when it quits, so a browser that never runs for six hours would never make a backup. */
export function onBrowserStart(): void {
  void wakeForUpkeep();
  void backUpIfDue();
}
