import { type Signal, signal } from '@preact/signals';
import { browser } from 'wxt/browser';
import { send } from '../../lib/protocol/send';
import { changeSettings } from '../../lib/protocol/settings/settings';
import { engine } from '../state/engine';

export const isSwitchingOn: Signal<boolean> = signal(false);

async function switchOn(passphrase: string | undefined): Promise<void> {
  if (!(await browser.permissions.request({ permissions: ['downloads'] })))
    throw new Error('Backups stay off, since the browser did not let Throughline save files by itself.');
  await engine.backups.setSecret(passphrase);
  await changeSettings((stored) => ({
    ...stored,
    backupDays: 1,
    hasChosenBackups: true,
    isBackupKeyUnsaved: passphrase === undefined,
    lastBackup: { ...stored.lastBackup, at: 0 },
  }));
  await send('backUpIfDue', {});
}

/**
 * Call synchronously from a click, or the browser will not ask for its permission. Without a passphrase, a recovery key
 * is made.
 */
export function switchBackupsOn(passphrase?: string): Promise<void> {
  isSwitchingOn.value = true;
  return switchOn(passphrase).finally(() => {
    isSwitchingOn.value = false;
  });
}

export function switchBackupsOff(): Promise<void> {
  return changeSettings((stored) => ({
    ...stored,
    backupDays: 0,
    hasChosenBackups: true,
    isBackupKeyUnsaved: false,
    lastBackup: { ...stored.lastBackup, problem: undefined },
  }));
}
