import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { SyncDevice, SyncStatus } from '../../lib/protocol/engine/types';
import { Button, IconButton } from '../parts/button';
import { engine } from '../state/engine';
import { attempt, showToast } from '../state/toasts';
import { dateAndTime } from '../wording/dates';
import { syncNow } from './state';

const lastSync = ({ syncedAt }: SyncDevice): string =>
  syncedAt ? `Synced ${dateAndTime(syncedAt)}` : 'Not synced yet';

function askToRemove({ id, name }: SyncDevice): void {
  showToast(`Remove ${name}? All that it sent stays in your memory. If it is still in use, it comes back.`, {
    label: 'Remove it',
    run: () => engine.sync.removeDevice(id),
  });
}

function PairingCode(): JSX.Element {
  const code = useSignal('');
  async function show(): Promise<void> {
    code.value = await engine.sync.pairingCode();
  }
  if (!code.value)
    return (
      <div class="row">
        <Button look="outlined" onPress={show}>
          Add a device
        </Button>
      </div>
    );
  return (
    <section class="box" aria-label="Add a device">
      <p>
        On the other device, open this page and enter the code. Whoever has it can read your memory, so treat it as a
        password.
      </p>
      <output class="pairing-code" aria-label="Pairing code">
        {code.value}
      </output>
      <div class="row">
        <Button
          look="outlined"
          onPress={() => navigator.clipboard.writeText(code.value).then(() => showToast('Copied.'))}
        >
          Copy
        </Button>
      </div>
    </section>
  );
}

export function Devices({ own, others }: SyncStatus): JSX.Element {
  return (
    <section aria-label="Devices">
      <h2>Devices</h2>
      <ul class="sites devices">
        <li>
          <input
            class="field plain"
            aria-label="Name of this device"
            defaultValue={own.name}
            onChange={({ currentTarget }) => attempt(() => engine.sync.renameDevice(currentTarget.value).then(syncNow))}
          />
          <small>This device. {lastSync(own)}</small>
        </li>
        {others.map((device) => (
          <li key={device.id} class="row">
            <span class="grow">
              {device.name} <small>{lastSync(device)}</small>
            </span>
            <IconButton icon="close" label={`Remove ${device.name}`} onPress={() => askToRemove(device)} />
          </li>
        ))}
      </ul>
      <PairingCode />
    </section>
  );
}
