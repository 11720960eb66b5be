import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { guardLiftedMinutes } from '../../lib/core/sharing/policy';
import { type Sensitivity, sensitivities } from '../../lib/core/slots';
import { isFirefox } from '../../lib/platform/firefox';
import { send } from '../../lib/protocol/send';
import { dropKey, holdKey } from '../../lib/protocol/settings/settings';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { SecretForm } from '../parts/secret-form';
import { Ticks } from '../sharing/grant';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { settings, updateSettings } from '../state/settings';
import { useSharingRules } from '../state/sharing';
import { showToast } from '../state/toasts';
import { sensitivityNames } from '../wording/sharing';
import { enrolDevice } from './device';

const known = 'Passphrase or recovery key';
const waits = {
  5: { label: 'After 5 minutes away', hint: '' },
  15: { label: 'After 15 minutes away', hint: '' },
  60: { label: 'After an hour away', hint: 'Each of these also locks along with your screen.' },
  0: { label: 'Only when the browser quits', hint: '' },
};

function RecoveryKey({ text, onDone }: { text: string; onDone(): void }): JSX.Element {
  return (
    <section class="box" aria-label="Recovery key">
      <h2>Your recovery key</h2>
      <p>It opens your memory if you forget the passphrase. Keep it away from this computer. It is shown only now.</p>
      <p>
        <code>{text}</code>
      </p>
      <div class="row">
        <Button look="outlined" onPress={() => navigator.clipboard.writeText(text).then(() => showToast('Copied.'))}>
          Copy
        </Button>
        <Button look="primary" onPress={onDone}>
          I have saved it
        </Button>
      </div>
    </section>
  );
}

function Guard({ stored }: { stored: Sensitivity[] }): JSX.Element {
  const kinds = useSignal(stored);
  async function save({ known: typed }: { known: string }): Promise<void> {
    await engine.vault.unlock({ typed });
    await engine.sharing.edit({ action: 'guard', kinds: kinds.value });
    showToast('Saved.');
  }
  return (
    <details>
      <summary>Ask again before sensitive things leave</summary>
      <p class="muted">An answer holds for {guardLiftedMinutes} minutes.</p>
      <Ticks
        legend="Ask for"
        options={sensitivities.map((id) => ({ id, name: sensitivityNames[id] }))}
        ticked={kinds.value}
        onChange={(ticked) => {
          kinds.value = ticked;
        }}
      />
      <SecretForm known={known} verb="Save" onSubmit={save} />
    </details>
  );
}

const deviceHint = isFirefox ? 'This is not available in Firefox.' : 'It can stand in for the passphrase.';

function Device(): JSX.Element {
  const { value: credential, refresh } = useLive(undefined, () => engine.vault.deviceCredential());
  async function toggle({ known: typed }: { known: string }): Promise<void> {
    await engine.vault.unlock({ typed });
    await engine.vault.setDevice({ typed }, credential ? undefined : await enrolDevice());
    refresh();
  }
  return (
    <details>
      <summary>Fingerprint, face or security key</summary>
      <p class="muted">{credential ? 'This device can stand in for the passphrase.' : deviceHint}</p>
      {!isFirefox && <SecretForm known={known} verb={credential ? 'Stop using it' : 'Set it up'} onSubmit={toggle} />}
    </details>
  );
}

function Changes({ onRecoveryKey }: { onRecoveryKey(key: string): void }): JSX.Element {
  const { value: rules } = useSharingRules();
  async function change({ known: typed, chosen }: { known: string; chosen: string }): Promise<void> {
    await engine.vault.setPassphrase(chosen, { typed });
    showToast('The passphrase is changed. Your recovery key still works.');
  }
  async function remove({ known: typed }: { known: string }): Promise<void> {
    await engine.vault.removePassphrase({ typed });
    await updateSettings({ hasPassphrase: false });
    await dropKey();
  }
  return (
    <section class="changes">
      {rules && <Guard stored={rules.guarded ?? []} />}
      <Device />
      <details>
        <summary>Change the passphrase</summary>
        <SecretForm known={known} chosen="New passphrase" verb="Change" onSubmit={change} />
      </details>
      <details>
        <summary>Replace the recovery key</summary>
        <SecretForm
          known={known}
          verb="Replace"
          onSubmit={({ known: typed }) => engine.vault.newRecoveryKey({ typed }).then(onRecoveryKey)}
        />
      </details>
      <details>
        <summary>Remove the lock</summary>
        <SecretForm known={known} verb="Remove" onSubmit={remove} />
      </details>
    </section>
  );
}

export function LockScreen(): JSX.Element {
  const { hasPassphrase, autoLockMinutes } = settings.value;
  const recoveryKey = useSignal('');
  const show = (key: string): void => {
    recoveryKey.value = key;
  };
  async function setUp({ chosen }: { chosen: string }): Promise<void> {
    const { master, recoveryKey: key = '' } = await engine.vault.setPassphrase(chosen);
    show(key);
    await holdKey(master);
    await updateSettings({ hasPassphrase: true });
  }
  return (
    <>
      <h1>Lock</h1>
      {recoveryKey.value && <RecoveryKey text={recoveryKey.value} onDone={() => show('')} />}
      {hasPassphrase ? (
        <>
          <div class="row">
            <p class="grow">Your memory has a passphrase. While it is locked, nothing is remembered or recalled.</p>
            <Button look="outlined" onPress={() => send('lockNow', {})}>
              Lock now
            </Button>
          </div>
          <Choice
            legend="Lock by itself"
            options={waits}
            value={`${autoLockMinutes}`}
            onChoose={(minutes) => updateSettings({ autoLockMinutes: Number(minutes) })}
          />
          <Changes onRecoveryKey={show} />
        </>
      ) : (
        <section>
          <p>
            Your memory is encrypted, but its key lies in this browser profile. With a passphrase, a copy of the profile
            is of no use to anyone. You type it each time that the browser starts.
          </p>
          <SecretForm chosen="Passphrase" verb="Set the passphrase" onSubmit={setUp} />
        </section>
      )}
    </>
  );
}
