import { expect, it } from 'vitest';
import { isBackupDue } from './backup-due';

const day = 86_400_000;

it('is due after its days, once the memory has doubled, and when the last was dated ahead', () => {
  const schedule = { backupDays: 7, lastBackup: { at: 400 * day, sources: 10 } };
  const isDue = (sources, days) => isBackupDue(schedule, sources, days * day);
  expect([isDue(20, 406), isDue(10, 407), isDue(21, 400), isDue(10, 35)]).toEqual([false, true, true, true]);
});
