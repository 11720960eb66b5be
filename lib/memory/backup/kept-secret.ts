import { inGroups, randomRecoveryKey } from '../../store/recovery-key';
import type { Store } from '../../store/store';
import { type BackupSecret, backupSecret } from './file';

/** What scheduled backups, and the sealed part of plain ones, are encrypted with. A passphrase of the user's own is not kept. */
type Kept = BackupSecret & { recoveryKey?: string };

export const keptSecret = async (store: Store): Promise<Kept | undefined> =>
  (await store.read<Kept>('preferences', ['backup']))[0];

const keep = (store: Store, value: Kept): Promise<void> =>
  store.commit([{ table: 'preferences', key: 'backup', value }]);

export const keepPassphrase = async (store: Store, passphrase: string): Promise<void> =>
  keep(store, await backupSecret(passphrase));

/** Call as a change. A key that exists stays, so that the one which the user has saved opens every backup. */
export async function keepRecoveryKey(store: Store): Promise<Kept> {
  const kept = await keptSecret(store);
  if (kept?.recoveryKey) return kept;
  const key = randomRecoveryKey();
  const made = { ...(await backupSecret(key)), isRecoveryKey: true, recoveryKey: inGroups(key) };
  await keep(store, made);
  return made;
}
