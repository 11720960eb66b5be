import { browser } from 'wxt/browser';
import { dayMs } from '../memory/recall/calendar';
import { changeSettings, readSettings, type Settings, siteListsOf } from '../privacy/settings';
import { nextPlace } from './backup-place';
import { engine } from './engine';

/** Alarms come every few hours, so a backup is due a little early, not nearly a round late. */
const earlyMs = 3 * 3_600_000;

async function untilSaved(id: number): Promise<void> {
  for (;;) {
    const [download] = await browser.downloads.search({ id });
    if (download?.state === 'complete') return;
    if (download?.state !== 'in_progress')
      throw new Error(`The browser could not save the file (${download?.error ?? 'it was removed'}).`);
    await new Promise((wake) => setTimeout(wake, 500));
  }
}

async function backUp(settings: Settings): Promise<Settings['lastBackup']> {
  if (!(await browser.permissions.contains({ permissions: ['downloads'] })))
    throw new Error('Throughline is no longer allowed to save downloads.');
  const { folder, file } = nextPlace(settings.lastBackup, Date.now());
  const { url, leftOut } = await engine.scheduledBackup(siteListsOf(settings));
  await untilSaved(
    await browser.downloads.download({
      url,
      filename: `Throughline/${folder}/backup-${file}.throughline`,
      conflictAction: 'overwrite',
      saveAs: false,
    }),
  );
  return { at: Date.now(), folder, file, problem: leftOut };
}

export async function backUpIfDue(): Promise<undefined> {
  await navigator.locks.request('scheduled-backup', async (): Promise<void> => {
    const settings = await readSettings();
    const { backupDays, lastBackup, halted } = settings;
    if (backupDays === 0 || halted === 'locked' || Date.now() - lastBackup.at < backupDays * dayMs - earlyMs) return;
    // Any call to an extension API keeps the service worker alive.
    const awake = setInterval(() => browser.runtime.getPlatformInfo(), 20_000);
    const outcome = await backUp(settings).catch(({ message }: Error) => ({ ...lastBackup, problem: message }));
    clearInterval(awake);
    await changeSettings((stored) => ({ ...stored, lastBackup: outcome }));
  });
}
