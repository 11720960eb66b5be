import type { JSX } from 'preact';
import { folderNotAllowed } from '../../lib/core/pairing';
import type { SyncStatus } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { LoadFailure, Loading, Notice } from '../parts/messages';
import { Progress } from '../parts/progress';
import { engine } from '../state/engine';
import { useSharingRules } from '../state/sharing';
import { attempt, showToast } from '../state/toasts';
import { counted } from '../wording/phrases';
import { Devices } from './devices';
import { allowFolder } from './folders';
import { SetUp } from './set-up';
import { syncNow, useSync } from './state';
import { StorageForm } from './storage-form';
import './sync.css';

const steps = { looking: 'Looking for changes', receiving: 'Receiving', sending: 'Sending' };

function SyncState({ bucket, step, waiting, failure, troubles }: SyncStatus): JSX.Element {
  const allow = (
    <Button look="outlined" onPress={() => allowFolder().then(syncNow)}>
      Allow
    </Button>
  );
  return (
    <section aria-label="Standing">
      <div class="row wrap">
        <p class="grow">Syncing through {bucket?.address ?? 'a folder'}.</p>
        <Button look="primary" onPress={syncNow}>
          Sync now
        </Button>
      </div>
      {step && <Progress key={step.name} label={steps[step.name]} done={step.done} />}
      {failure && (
        <Notice warning action={failure === folderNotAllowed ? allow : undefined}>
          {failure} Nothing is lost: your changes wait here.
        </Notice>
      )}
      {!bucket && (
        <small>
          At first the browser allows the folder only while this tab is open. After its next start, press Allow here and
          choose “Allow on every visit”. From then on sync runs by itself.
        </small>
      )}
      {troubles.map((trouble) => (
        <Notice key={trouble} warning>
          {trouble}
        </Notice>
      ))}
      {waiting > 0 && (
        <p class="muted">Still being prepared for search, and sent after that: {counted(waiting, 'source')}.</p>
      )}
    </section>
  );
}

function Spaces(): JSX.Element {
  const spaces = useSharingRules().value?.spaces ?? [];
  return (
    <fieldset>
      <legend>Spaces that travel</legend>
      <p class="muted">
        What is in an unticked space stays on the devices that have it, and is taken out of the storage.
      </p>
      {spaces.map((space) => (
        <label key={space.id} class="option">
          <input
            type="checkbox"
            checked={!space.isOffSync}
            onChange={({ currentTarget: { checked } }) =>
              attempt(() =>
                engine.sharing.edit({ action: 'space', space: { ...space, isOffSync: checked ? undefined : true } }),
              )
            }
          />
          {space.name}
        </label>
      ))}
    </fieldset>
  );
}

const stop = (erased: boolean): Promise<void> => engine.sync.stop({ erased }).then(syncNow);

function ChangeOrStop({ bucket }: SyncStatus): JSX.Element {
  const askToErase = (): void =>
    showToast(
      'Delete the files of every device from the storage? Each keeps its memory, and any that still syncs will upload it again.',
      {
        label: 'Delete them',
        run: () => stop(true),
      },
    );
  return (
    <>
      <details>
        <summary>Change the storage or its keys</summary>
        <p class="muted">Do the same on each device. An empty storage is filled again.</p>
        <StorageForm verb="Change" bucket={bucket} onChosen={(storage) => engine.sync.move(storage).then(syncNow)} />
      </details>
      <section aria-label="Stop">
        <h2>Stop</h2>
        <p class="muted">The memory on this device stays as it is.</p>
        <div class="row wrap">
          <Button look="outlined" onPress={() => stop(false)}>
            Stop syncing here
          </Button>
          <Button onPress={askToErase}>Stop, and empty the storage</Button>
        </div>
      </section>
    </>
  );
}

export function SyncScreen(): JSX.Element {
  const { value, failure, refresh } = useSync();
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  if (!value) return <Loading />;
  const { status } = value;
  return (
    <>
      <hgroup>
        <h1>Sync</h1>
        <p class="muted">
          One memory on all your devices, through storage that you already have. It sees only encrypted files with
          meaningless names.
        </p>
      </hgroup>
      {status && <SyncState {...status} />}
      {status && <Devices {...status} />}
      <Spaces />
      {status ? <ChangeOrStop {...status} /> : <SetUp />}
    </>
  );
}
