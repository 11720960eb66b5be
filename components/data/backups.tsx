import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { isEncrypted } from '../../lib/memory/backup/file';
import type { Restored } from '../../lib/memory/backup/restore';
import { changeSettings, siteListsOf, withSiteLists } from '../../lib/privacy/settings';
import { send } from '../../lib/protocol/send';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { Notice } from '../parts/messages';
import { SecretForm } from '../parts/secret-form';
import { engine } from '../state/engine';
import { settings, updateSettings } from '../state/settings';
import { dateAndTime } from '../wording/dates';
import { counted, reasonOf } from '../wording/phrases';
import { saveFile } from './save-file';

async function backUp(passphrase?: string): Promise<void> {
  const { file, leftOut } = await engine.backUp(siteListsOf(settings.value), passphrase);
  saveFile(file, passphrase ? 'backup' : 'plain-backup', 'throughline');
  if (leftOut) throw new Error(leftOut);
}

export function Backup(): JSX.Element {
  return (
    <section aria-label="Back up">
      <h2>Back up</h2>
      <p class="muted">
        Removing the extension erases your memory. A backup is one file that brings it back, here or on another
        computer.
      </p>
      <SecretForm chosen="Passphrase for the backup" verb="Back up" onSubmit={({ chosen }) => backUp(chosen)}>
        <Button look="outlined" onPress={() => backUp()}>
          Without encryption
        </Button>
      </SecretForm>
    </section>
  );
}

const rhythms = { 1: { label: 'Every day', hint: '' }, 7: { label: 'Every week', hint: '' } };

export function Schedule(): JSX.Element {
  const { backupDays, lastBackup } = settings.value;
  async function switchOn({ chosen }: { chosen: string }): Promise<void> {
    if (!(await browser.permissions.request({ permissions: ['downloads'] })))
      throw new Error('Throughline needs your yes to save files by itself.');
    await engine.setBackupPassphrase(chosen);
    await updateSettings({ backupDays: 1, lastBackup: { ...lastBackup, at: 0 } });
    await send('backUpIfDue', {});
  }
  async function switchOff(): Promise<void> {
    await updateSettings({ backupDays: 0, lastBackup: { ...lastBackup, problem: undefined } });
    await engine.setBackupPassphrase(undefined);
  }
  const off = (
    <Button look="outlined" onPress={switchOff}>
      Switch off
    </Button>
  );
  return (
    <details open={backupDays > 0}>
      <summary>Scheduled backups</summary>
      <p class="muted">Encrypted, in the folder Throughline among your downloads. Two files take turns.</p>
      {backupDays === 0 ? (
        <SecretForm chosen="Passphrase for scheduled backups" verb="Switch on" onSubmit={switchOn} />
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
              : 'None has been saved yet.'}
          </Notice>
        </>
      )}
    </details>
  );
}

function summaryOf({ added, updated, present, keptOut, forgotten }: Restored): string {
  const rest = [
    updated > 0 && `${updated} brought up to date`,
    present > 0 && `${present} here already`,
    keptOut > 0 && `${keptOut} left out, which you have forgotten since`,
    forgotten > 0 && `${forgotten} forgotten here, as in the backup`,
  ];
  return `Restored. ${[`${counted(added, 'source')} added`, ...rest].filter(Boolean).join('; ')}.`;
}

export function Restore(): JSX.Element {
  const chosen = useSignal<{ file: File; needsPassphrase: boolean } | undefined>(undefined);
  const outcome = useSignal<{ text: string; failed?: boolean } | undefined>(undefined);
  async function choose(file: File | undefined): Promise<void> {
    [chosen.value, outcome.value] = [undefined, undefined];
    try {
      chosen.value = file && { file, needsPassphrase: await isEncrypted(file) };
    } catch (error) {
      outcome.value = { text: reasonOf(error), failed: true };
    }
  }
  async function restore(file: File, passphrase: string): Promise<void> {
    const restored = await engine.restoreBackup(file, passphrase);
    const { sites } = restored;
    if (sites) await changeSettings((stored) => withSiteLists(stored, sites));
    [chosen.value, outcome.value] = [undefined, { text: summaryOf(restored) }];
  }
  const { file, needsPassphrase } = chosen.value ?? {};
  return (
    <section aria-label="Restore">
      <h2>Restore</h2>
      <p class="muted">A backup is merged with what is here. What you forgot, before or since, stays forgotten.</p>
      <input
        type="file"
        aria-label="Backup to restore"
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
      {file && (
        <SecretForm
          known={needsPassphrase ? 'The backup’s passphrase' : undefined}
          verb="Restore"
          onSubmit={({ known }) => restore(file, known)}
        />
      )}
      <div aria-live="polite">
        {outcome.value && <Notice warning={outcome.value.failed}>{outcome.value.text}</Notice>}
      </div>
    </section>
  );
}
