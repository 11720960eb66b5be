import type { BackedUpSettings } from '../../core/saved-settings';
import { bringBack } from '../../memory/backup/bring-back';
import type { BackupEntry } from '../../memory/backup/entries';
import { type BackupSecret, backupReader, backupSecret, writeBackup } from '../../memory/backup/file';
import { backupEntriesOf } from '../../memory/backup/gather';
import { keepPassphrase, keepRecoveryKey, keptSecret } from '../../memory/backup/kept-secret';
import { type RestoreOptions, restore } from '../../memory/backup/restore';
import { withTracesOpened, withTracesSealed } from '../../memory/backup/traces';
import { noteLimitsApplied } from '../../memory/control/limit-questions';
import type { FeatureParts } from './feature-parts';

/** `leftOut` is a sentence for the user, if the backup lacks something. */
type WrittenBackup = { file: Blob; leftOut?: string };

/**
 * Writes and restores backups, as a job that shows in the status. Every call that returns the memory's content, or a
 * key to it, first checks the guard on sensitive kinds.
 */
export function backupsFeature({ call, memory, upkeep, job, announce }: FeatureParts) {
  const ownSecret = (): ReturnType<typeof keepRecoveryKey> =>
    memory.changes.run(async () => (await keptSecret(memory.store)) ?? keepRecoveryKey(memory.store));
  function write(outside: BackedUpSettings, secret: BackupSecret | undefined): Promise<WrittenBackup> {
    return job.run(async (report) => {
      let damaged = 0;
      const all = backupEntriesOf(memory, outside, {
        onDone: (done) => report({ name: 'backup', done }),
        onDamaged: () => damaged++,
      });
      const entries = secret ? all : withTracesSealed(all, memory, await ownSecret());
      // The browser moves blobs to the disk as they add up.
      const pieces: Blob[] = [];
      for await (const text of writeBackup(entries, Date.now(), secret)) pieces.push(new Blob([text]));
      return {
        file: new Blob(pieces, { type: 'application/octet-stream' }),
        leftOut:
          damaged > 0
            ? `The file was saved without ${damaged} of the memory’s records, which could not be read. Keep your earlier backups.`
            : undefined,
      };
    });
  }
  function takeIn<Result>(
    file: Blob,
    typed: string,
    take: (entries: AsyncIterable<BackupEntry>) => Promise<Result>,
  ): Promise<Result> {
    return job.run(async (report) => {
      const [read, kept] = await Promise.all([backupReader(file, typed), keptSecret(memory.store)]);
      const entries = (onRead: (done: number) => void): AsyncIterable<BackupEntry> =>
        withTracesOpened(read(onRead), typed, kept);
      for await (const _ of entries((done) => report({ name: 'check', done })));
      // Apply the limits up to now first, so that expired sources from the backup are not forgotten without asking.
      await upkeep.expire();
      await noteLimitsApplied(memory);
      function onRead(done: number): void {
        report({ name: 'restore', done });
        upkeep.pauseForImport();
        upkeep.changed();
      }
      return take(entries(onRead)).finally(() => {
        announce('sharing');
        void upkeep.purge().then(() => upkeep.changed());
      });
    });
  }
  let scheduledUrl = '';
  return {
    /** Encrypted, if there is a passphrase. */
    write: call({ waitsFor: 'inbox' }, async (outside: BackedUpSettings, passphrase?: string) => {
      await memory.sharing.passGuard();
      return write(outside, passphrase === undefined ? undefined : await backupSecret(passphrase));
    }),
    /** The address of a new encrypted backup. It lasts until the next call. */
    writeScheduled: call({ waitsFor: 'inbox' }, async (outside: BackedUpSettings) => {
      const secret = await keptSecret(memory.store);
      if (!secret) throw new Error('Scheduled backups have no key. Switch them off and on again.');
      URL.revokeObjectURL(scheduledUrl);
      const { file, leftOut } = await write(outside, secret);
      scheduledUrl = URL.createObjectURL(file);
      return { url: scheduledUrl, leftOut };
    }),
    /** Changes nothing unless the whole file is sound. `typed` is its passphrase or recovery key, or that of its sealed part. */
    restore: call({ waitsFor: 'inbox' }, (file: Blob, typed: string, options?: RestoreOptions) =>
      takeIn(file, typed, (entries) => restore(memory, entries, options)),
    ),
    /** Restores these of the sources that a restore of the file left out because the user had forgotten them. */
    bringBack: call({ waitsFor: 'inbox' }, (file: Blob, typed: string, digests: string[]) =>
      takeIn(file, typed, (entries) => bringBack(memory, entries, digests)),
    ),
    /** From here on scheduled backups are encrypted with this passphrase, or without one with a recovery key. */
    setSecret: call({ waitsFor: 'loading' }, async (passphrase?: string) => {
      if (passphrase === undefined) await memory.changes.run(() => keepRecoveryKey(memory.store));
      else await memory.sharing.passGuard().then(() => keepPassphrase(memory.store, passphrase));
    }),
    /** Undefined if the user chose a passphrase instead. */
    recoveryKey: call({ waitsFor: 'loading' }, async () => {
      await memory.sharing.passGuard();
      return (await ownSecret()).recoveryKey;
    }),
  };
}
