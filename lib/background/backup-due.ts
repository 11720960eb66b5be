import { dayMs } from '../core/calendar';
import type { Settings } from '../protocol/settings/settings';

type Schedule = Pick<Settings, 'backupDays' | 'lastBackup'>;

/** The alarm fires every few hours. Counting a backup as due a little early keeps it from being hours late. */
const earlyMs = 3 * 3_600_000;

/**
 * Whether the last backup is older than the schedule allows. One dated in the future counts as old, since the clock was
 * wrong.
 */
export function isBackupOld({ backupDays, lastBackup }: Schedule, now: number): boolean {
  return now < lastBackup.at || now - lastBackup.at >= backupDays * dayMs - earlyMs;
}

/** True if the last backup is old, or the memory has more than doubled since, as after an import. */
export function isBackupDue(schedule: Schedule, sources: number, now: number): boolean {
  return isBackupOld(schedule, now) || sources > 2 * (schedule.lastBackup.sources ?? sources);
}
