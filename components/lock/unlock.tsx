import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { UnlockProof } from '../../lib/protocol/engine/types';
import { holdKey } from '../../lib/protocol/settings/settings';
import { Erase } from '../data/erase';
import { Button } from '../parts/button';
import { Empty } from '../parts/messages';
import { SecretForm } from '../parts/secret-form';
import { Toasts } from '../parts/toasts';
import { engine } from '../state/engine';
import { useLive } from '../state/live';
import { settings } from '../state/settings';
import { deviceSecret } from './device';

type UnlockProps = { verb: string; toRelease?: boolean };

export function UnlockForm({ verb, toRelease }: UnlockProps): JSX.Element {
  const { value: credential } = useLive(undefined, () => engine.vault.deviceCredential());
  const prove = async (proof: UnlockProof): Promise<void> =>
    holdKey((await engine.vault.unlock(proof, toRelease)).master);
  return (
    <SecretForm known="Passphrase or recovery key" verb={verb} onSubmit={({ known }) => prove({ typed: known })}>
      {credential && (
        <Button look="outlined" onPress={async () => prove({ device: await deviceSecret(credential) })}>
          Use this device
        </Button>
      )}
    </SecretForm>
  );
}

/** Shows nothing of the memory while it is locked. Locking reloads the page, which drops all that the page held. */
export function WhenUnlocked({ children }: { children: ComponentChildren }): ComponentChildren {
  const isLocked = settings.value.halted === 'locked';
  const [wasOpen, setWasOpen] = useState(!isLocked);
  useEffect(() => {
    if (!isLocked) setWasOpen(true);
    else if (wasOpen) location.reload();
  }, [isLocked, wasOpen]);
  if (!isLocked) return children;
  if (wasOpen) return undefined;
  return (
    <main>
      <h1 class="unseen">Throughline</h1>
      <Empty title="Your memory is locked" action={<UnlockForm verb="Unlock" />}>
        Nothing is remembered or recalled until you unlock it.
      </Empty>
      <details class="empty">
        <summary>Lost both?</summary>
        <p>Nobody can open the memory without them. You can erase it, and start again or restore a backup.</p>
        <Erase />
      </details>
      <Toasts />
    </main>
  );
}
