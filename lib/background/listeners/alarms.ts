import { syncAlarm, syncWithSettings } from '../../protocol/engine/sync-schedule';
import { newsAlarm, sweepHeldNews } from '../../protocol/session/held-news';
import { engine, upkeepAlarm, wakeForUpkeep } from '../engine';
import { metaboliseWhileIdle } from '../idle';
import { autoLockAlarm, lockIfAway } from '../locking';
import { backUpIfDue, backupAlarm } from '../scheduled-backup';
import { linkTools, relinkAlarm } from '../tools/link';

const tasks: Record<string, (() => Promise<unknown>)[]> = {
  [upkeepAlarm]: [wakeForUpkeep, metaboliseWhileIdle, lockIfAway, backUpIfDue],
  [syncAlarm]: [() => syncWithSettings(engine, false)],
  [backupAlarm]: [backUpIfDue],
  [relinkAlarm]: [linkTools],
  [autoLockAlarm]: [lockIfAway],
  [newsAlarm]: [sweepHeldNews],
};

export function onAlarm({ name }: { name: string }): void {
  for (const task of tasks[name] ?? []) void task();
}

/** Firefox drops alarms when it quits, so a browser that never runs for six hours would never make a backup. */
export function onBrowserStart(): void {
  void wakeForUpkeep();
  void backUpIfDue();
}
