import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Cipher, cipherIn } from '../../lib/core/backup-header';
import type { RestoreTally } from '../../lib/protocol/engine/types';
import { send } from '../../lib/protocol/send';
import { settingsAfterRestore } from '../../lib/protocol/settings/restored-settings';
import { changeSettings } from '../../lib/protocol/settings/settings';
import { Notice } from '../parts/messages';
import { SecretForm } from '../parts/secret-form';
import { engine } from '../state/engine';
import { settings } from '../state/settings';
import { showToast } from '../state/toasts';
import { shortDate } from '../wording/dates';
import { counted, reasonOf, titleOf } from '../wording/phrases';
import { PickList } from './pick-list';
import { outsideOf, RestoredSettings } from './restored-settings';

type FinishedRestore = { file: File; typed: string; restored: RestoreTally };

function summaryOf({ added, updated, present, keptOut, forgotten }: RestoreTally): string {
  const rest = [
    updated > 0 && `${updated} brought up to date`,
    present > 0 && `${present} here already`,
    keptOut > 0 && `${keptOut} left out, which you have forgotten since`,
    forgotten > 0 && `${forgotten} forgotten here, as in the backup`,
  ];
  return `Restored. ${[`${counted(added, 'source')} added`, ...rest].filter(Boolean).join('; ')}.`;
}

async function restore(file: File, typed: string): Promise<FinishedRestore> {
  const restored = await engine.backups.restore(file, typed, { hasPassphrase: settings.value.hasPassphrase });
  const outside = outsideOf(restored);
  if (outside) await changeSettings((stored) => settingsAfterRestore(stored, outside, restored.wasEmpty));
  void send('backUpIfDue', {});
  return { file, typed, restored };
}

function Forgotten({ file, typed, restored }: FinishedRestore): JSX.Element {
  const back = useSignal<string[]>([]);
  const options = restored.leftOut
    .filter(({ digest }) => !back.value.includes(digest))
    .map((source) => ({
      id: source.digest,
      label: titleOf(source),
      hint: [source.site, shortDate(source.at), source.isPart && 'a part of it'].filter(Boolean).join(' · '),
    }));
  async function bringBack(digests: string[]): Promise<void> {
    await engine.backups.bringBack(file, typed, digests);
    back.value = [...back.value, ...digests];
    showToast(`Brought back ${counted(digests.length, 'source')}.`);
  }
  return (
    <PickList title="Forgotten since this backup" verb="Bring back" options={options} onPick={bringBack}>
      They were left out, whole or in part. Tick what you forgot by mistake.
    </PickList>
  );
}

function AfterRestore({ done, onKey }: { done: FinishedRestore; onKey(typed: string): Promise<void> }): JSX.Element {
  const { restored } = done;
  return (
    <>
      {restored.settings?.hasPassphrase && !settings.value.hasPassphrase && (
        <Notice>
          That memory had a passphrase, and this one has none until you <a href="#lock">set one</a>.
          {restored.rules?.guarded?.[0] && ' Sites were not given the sensitive kinds that it asked again for.'}
        </Notice>
      )}
      {restored.isPartlySealed && (
        <details>
          <summary>Keep out what you had forgotten</summary>
          <p class="muted">
            The list of it is encrypted. Without that list, an older backup or an export could bring it back.
          </p>
          <SecretForm
            known="The recovery key or passphrase of that memory’s scheduled backups"
            verb="Open the list"
            onSubmit={({ known }) => onKey(known)}
          />
        </details>
      )}
      <Forgotten {...done} />
      <RestoredSettings restored={restored} />
    </>
  );
}

export function Restore(): JSX.Element {
  const chosen = useSignal<{ file: File; cipher: Cipher } | undefined>(undefined);
  const [done, failure] = [useSignal<FinishedRestore | undefined>(undefined), useSignal('')];
  async function choose(file: File | undefined): Promise<void> {
    [chosen.value, done.value, failure.value] = [undefined, undefined, ''];
    try {
      chosen.value = file && { file, cipher: await cipherIn(file) };
    } catch (error) {
      failure.value = reasonOf(error);
    }
  }
  async function run(file: File, typed: string): Promise<void> {
    [done.value, chosen.value] = [await restore(file, typed), undefined];
  }
  const [{ file, cipher } = {}, last] = [chosen.value, done.value];
  return (
    <>
      <input
        type="file"
        aria-label="Backup to restore"
        onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
      />
      {file && (
        <SecretForm
          known={cipher && `The backup’s ${cipher.isRecoveryKey ? 'recovery key' : 'passphrase'}`}
          verb="Restore"
          onSubmit={({ known }) => run(file, known)}
        />
      )}
      <div aria-live="polite">
        {failure.value && <Notice warning>{failure.value}</Notice>}
        {last && <Notice>{summaryOf(last.restored)}</Notice>}
      </div>
      {last && <AfterRestore done={last} onKey={(typed) => run(last.file, typed)} />}
    </>
  );
}
