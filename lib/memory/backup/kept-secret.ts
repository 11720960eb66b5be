import { inGroups, randomRecoveryKey } from '../../store/recovery-key';
import { sealedSetting } from '../../store/sealed-setting';
import type { Store } from '../../store/store';
import { type BackupSecret, backupSecret } from './file';

/** The key for scheduled backups and for the sealed part of plain ones. The user's own passphrase is never stored. */
type KeptSecret = BackupSecret & { recoveryKey?: string };

const backupSetting = sealedSetting<KeptSecret | undefined>('backup', undefined);

export const keptSecret = (store: Store): Promise<KeptSecret | undefined> => backupSetting.read(store);

export const keepPassphrase = async (store: Store, passphrase: string): Promise<void> =>
  backupSetting.write(store, await backupSecret(passphrase));

/**
 * Call within the change queue. An existing key is kept, so that the one which the user has saved opens every backup.
 */
export async function keepRecoveryKey(store: Store): Promise<KeptSecret> {
  const kept = await keptSecret(store);
  if (kept?.recoveryKey) return kept;
  const key = randomRecoveryKey();
  const made = { ...(await backupSecret(key)), isRecoveryKey: true, recoveryKey: inGroups(key) };
  await backupSetting.write(store, made);
  return made;
}
