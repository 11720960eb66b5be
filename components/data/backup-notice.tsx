import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { settings } from '../state/settings';
import './answers.css';
import { isSwitchingOn, switchBackupsOff, switchBackupsOn } from './scheduling';

/** Asks about scheduled backups, if the user has agreed to capture but has never answered that question. */
export function BackupQuestion(): JSX.Element | null {
  const { agreed, hasChosenBackups, backupDays } = settings.value;
  if (!agreed || hasChosenBackups || backupDays > 0 || isSwitchingOn.value) return null;
  return (
    <Notice>
      <p>Removing the extension erases your memory. Save an encrypted backup to your downloads every day?</p>
      <div class="answers row wrap">
        <Button look="primary" onPress={() => switchBackupsOn()}>
          Back up every day
        </Button>
        <Button onPress={switchBackupsOff}>No backups</Button>
      </div>
    </Notice>
  );
}

export function KeyReminder({ onShow }: { onShow(): unknown }): JSX.Element | null {
  if (!settings.value.isBackupKeyUnsaved) return null;
  const show = (
    <Button look="outlined" onPress={onShow}>
      Show it
    </Button>
  );
  return <Notice action={show}>Save the recovery key to your backups. They cannot be opened without it.</Notice>;
}
