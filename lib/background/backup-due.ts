import { dayMs } from '../core/calendar';
import type { Settings } from '../protocol/settings/settings';

type Schedule = Pick<Settings, 'backupDays' | 'lastBackup'>;

/** Alarms come every few hours, so a backup is due a little early, not nearly a round late. */
const earlyMs = 3 * 3_600_000;

/** One that is dated in the future was saved under a wrong clock. */
export function isBackupOld({ backupDays, lastBackup }: Schedule, now: number): boolean {
  return now < lastBackup.at || now - lastBackup.at >= backupDays * dayMs - earlyMs;
}

/** A backup that lacks half of the memory, as after an import, does not wait for its day. */
export function isBackupDue(schedule: Schedule, sources: number, now: number): boolean {
  return isBackupOld(schedule, now) || sources > 2 * (schedule.lastBackup.sources ?? sources);
}
