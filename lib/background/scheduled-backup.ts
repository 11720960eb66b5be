import { browser } from 'wxt/browser';
import { changeSettings, readSettings, type Settings, settingsForBackup } from '../protocol/settings/settings';
import { isBackupDue, isBackupOld } from './backup-due';
import { nextPlace } from './backup-place';
import { engine } from './engine';

export const backupAlarm = 'backup';
const retryMinutes = 5;

async function untilSaved(id: number): Promise<void> {
  for (;;) {
    const [download] = await browser.downloads.search({ id });
    if (download?.state === 'complete') return;
    if (download?.state !== 'in_progress')
      throw new Error(`The browser could not save the file (${download?.error ?? 'it was removed'}).`);
    await new Promise((wake) => setTimeout(wake, 500));
  }
}

async function backUp(settings: Settings, sources: number): Promise<Settings['lastBackup']> {
  if (!(await browser.permissions.contains({ permissions: ['downloads'] })))
    throw new Error('Throughline is no longer allowed to save downloads.');
  const { folder, file } = nextPlace(settings.lastBackup, Date.now());
  const { url, leftOut } = await engine.backups.writeScheduled(await settingsForBackup());
  await untilSaved(
    await browser.downloads.download({
      url,
      filename: `Throughline/${folder}/backup-${file}.throughline`,
      conflictAction: 'overwrite',
      saveAs: false,
    }),
  );
  return { at: Date.now(), folder, file, sources, problem: leftOut };
}

const retry = (): Promise<void> => browser.alarms.create(backupAlarm, { delayInMinutes: retryMinutes });

/** A backup that has to wait is tried again within minutes, or a memory that is mostly locked would never get one. */
export async function backUpIfDue(): Promise<undefined> {
  await navigator.locks.request('scheduled-backup', async (): Promise<void> => {
    const settings = await readSettings();
    const { backupDays, lastBackup, halted } = settings;
    if (backupDays === 0) return;
    if (halted === 'locked') return isBackupOld(settings, Date.now()) ? retry() : undefined;
    const { sources, job } = await engine.work.status();
    if ((sources === 0 && !lastBackup.file) || !isBackupDue(settings, sources, Date.now())) return;
    if (job) return retry();
    // Any call to an extension API keeps the service worker alive.
    const awake = setInterval(() => browser.runtime.getPlatformInfo(), 20_000);
    const outcome = await backUp(settings, sources).catch(({ message }: Error) => ({
      ...lastBackup,
      problem: message,
    }));
    clearInterval(awake);
    await changeSettings((stored) => ({ ...stored, lastBackup: outcome }));
  });
}
