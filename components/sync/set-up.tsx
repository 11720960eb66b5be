import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { pairingIn } from '../../lib/core/pairing';
import { Choice } from '../parts/choice';
import { FieldsForm, LabelledInput } from '../parts/fields-form';
import { engine } from '../state/engine';
import { attempt } from '../state/toasts';
import { pickFolder } from './folders';
import { syncNow } from './state';
import { StorageForm } from './storage-form';

const ways = {
  start: { label: 'This is the first', hint: 'You choose the storage, and get a code for the others.' },
  join: {
    label: 'I have a code from another',
    hint: 'Both memories are merged. Its rules and time limits then hold here too.',
  },
};

const systems = { Mac: 'Mac', Windows: 'Windows PC', CrOS: 'Chromebook', Linux: 'Linux PC' };
const systemName = Object.entries(systems).find(([sign]) => navigator.userAgent.includes(sign))?.[1];

const nameField = <LabelledInput name="name" label="Name of this device" defaultValue={systemName} />;

async function join(typed: (name: string) => string): Promise<void> {
  const needsFolder = !pairingIn(typed('code')).bucket;
  const folder = needsFolder ? await pickFolder() : undefined;
  if (needsFolder && !folder) return;
  await engine.sync.join(typed('name'), typed('code'), folder);
  void attempt(syncNow);
}

export function SetUp(): JSX.Element {
  const way = useSignal<keyof typeof ways>('start');
  return (
    <section class="set-up" aria-label="Set up">
      <Choice
        legend="Which device is this?"
        options={ways}
        value={way.value}
        onChoose={async (chosen) => {
          way.value = chosen;
        }}
      />
      {way.value === 'join' ? (
        <FieldsForm verb="Pair" onSubmit={join}>
          <LabelledInput name="code" label="Pairing code" placeholder="TL1-…" />
          {nameField}
        </FieldsForm>
      ) : (
        <StorageForm
          verb="Start syncing"
          onChosen={(storage, typed) => engine.sync.start(typed('name'), storage).then(() => void attempt(syncNow))}
        >
          {nameField}
        </StorageForm>
      )}
    </section>
  );
}
