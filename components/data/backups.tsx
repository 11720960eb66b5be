import type { JSX } from 'preact';
import { settingsForBackup } from '../../lib/protocol/settings/settings';
import { Button } from '../parts/button';
import { SecretForm } from '../parts/secret-form';
import { engine } from '../state/engine';
import { saveFile } from './save-file';

async function backUp(passphrase?: string): Promise<void> {
  const { file, leftOut } = await engine.backups.write(await settingsForBackup(), passphrase);
  saveFile(file, passphrase ? 'backup' : 'plain-backup', 'throughline');
  if (leftOut) throw new Error(leftOut);
}

export function Backup(): JSX.Element {
  return (
    <section aria-label="Back up">
      <h2>Back up</h2>
      <p class="muted">
        Removing the extension erases your memory. A backup is one file that brings it back, here or on another
        computer. Even without encryption, its list of what you have forgotten opens only with the key to your scheduled
        backups.
      </p>
      <SecretForm chosen="Passphrase for the backup" verb="Back up" onSubmit={({ chosen }) => backUp(chosen)}>
        <Button look="outlined" onPress={() => backUp()}>
          Without encryption
        </Button>
      </SecretForm>
    </section>
  );
}
