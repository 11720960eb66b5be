import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { engine, watching } from '../state/engine';
import { useLive } from '../state/live';
import { settings, updateSettings } from '../state/settings';
import { showToast } from '../state/toasts';
import { saveFile } from './save-file';

const asFile = (key: string): Blob =>
  new Blob([`The recovery key to your Throughline backups:\n\n${key}\n\nKeep it away from the backups themselves.\n`]);

export function BackupKey(): JSX.Element {
  const { value: key, failure } = useLive(undefined, () => engine.backups.recoveryKey(), watching('sharing'));
  return (
    <section class="box" aria-label="Recovery key for backups">
      <h2>The recovery key to your backups</h2>
      {key ? (
        <>
          <p>
            Without it nobody can open them, not even you. Put it in your password manager or on paper, away from this
            computer. The backups go to the folder Throughline among your downloads.
          </p>
          <p>
            <code>{key}</code>
          </p>
          <div class="row wrap">
            <Button look="outlined" onPress={() => navigator.clipboard.writeText(key).then(() => showToast('Copied.'))}>
              Copy
            </Button>
            <Button look="outlined" onPress={() => saveFile(asFile(key), 'recovery-key', 'txt')}>
              Save as a file
            </Button>
            {settings.value.isBackupKeyUnsaved && (
              <Button look="primary" onPress={() => updateSettings({ isBackupKeyUnsaved: false })}>
                I have saved it
              </Button>
            )}
          </div>
        </>
      ) : (
        <p class="muted">{failure}</p>
      )}
    </section>
  );
}
