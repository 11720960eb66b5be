import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { Notice } from '../parts/messages';
import { SecretForm } from '../parts/secret-form';
import { engine } from '../state/engine';
import { settings, updateSettings } from '../state/settings';
import { showToast } from '../state/toasts';
import { dateAndTime } from '../wording/dates';
import { BackupKey } from './backup-key';
import { switchBackupsOff, switchBackupsOn } from './scheduling';

const rhythms = { 1: { label: 'Every day', hint: '' }, 7: { label: 'Every week', hint: '' } };

function KeyOnRequest(): JSX.Element {
  const isShown = useSignal(false);
  async function show(): Promise<void> {
    isShown.value = (await engine.backups.recoveryKey()) !== undefined;
    if (!isShown.value) showToast('Your backups have a passphrase of your own, and no recovery key.');
  }
  if (isShown.value) return <BackupKey />;
  return (
    <div class="row">
      <Button look="outlined" onPress={show}>
        Show the recovery key
      </Button>
    </div>
  );
}

export function Schedule(): JSX.Element {
  const { backupDays, lastBackup, isBackupKeyUnsaved } = settings.value;
  const off = (
    <Button look="outlined" onPress={switchBackupsOff}>
      Switch off
    </Button>
  );
  return (
    <details open={backupDays > 0}>
      <summary>Scheduled backups</summary>
      <p class="muted">Encrypted, in the folder Throughline among your downloads. Two files take turns.</p>
      {backupDays === 0 ? (
        <SecretForm
          chosen="Passphrase for scheduled backups"
          verb="Switch on"
          onSubmit={({ chosen }) => switchBackupsOn(chosen)}
        >
          <Button look="outlined" onPress={() => switchBackupsOn()}>
            Use a recovery key instead
          </Button>
        </SecretForm>
      ) : (
        <>
          <Choice
            legend="How often"
            options={rhythms}
            value={`${backupDays}`}
            onChoose={(days) => updateSettings({ backupDays: Number(days) })}
          />
          <Notice warning={Boolean(lastBackup.problem)} action={off}>
            {lastBackup.problem && `The last backup failed. ${lastBackup.problem} `}
            {lastBackup.at > 0
              ? `Saved ${dateAndTime(lastBackup.at)}, as backup-${lastBackup.file}.`
              : 'The first is saved within hours of the first thing that is remembered.'}
          </Notice>
        </>
      )}
      {isBackupKeyUnsaved ? <BackupKey /> : <KeyOnRequest />}
    </details>
  );
}
