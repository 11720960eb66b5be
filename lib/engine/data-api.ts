import { bringBack } from '../memory/backup/bring-back';
import type { BackupEntry, Outside } from '../memory/backup/entries';
import { type BackupSecret, backupReader, backupSecret, writeBackup } from '../memory/backup/file';
import { entriesOf } from '../memory/backup/gather';
import { keepPassphrase, keepRecoveryKey, keptSecret } from '../memory/backup/kept-secret';
import { type Restored, type RestoreOptions, restore } from '../memory/backup/restore';
import { withTracesOpened, withTracesSealed } from '../memory/backup/traces';
import { type About, allAbout } from '../memory/control/about';
import { type PrivacyReport, privacyReport } from '../memory/control/report';
import { type LimitsApi, limitsApi } from './limits-api';
import type { EngineParts } from './parts';

export type Selection = { sourceIds: string[]; factIds: string[] };

/** `leftOut` is a sentence for the user, if the backup lacks something. */
type Written = { file: Blob; leftOut?: string };

/**
 * The part of the engine that gives the user their data, and takes it back. Long calls show in the status.
 * Whatever lets its caller read the memory, by a file or by a key to one, first passes the guard on sensitive kinds.
 */
export type DataApi = LimitsApi & {
  /** Encrypted, if there is a passphrase. */
  backUp(outside: Outside, passphrase?: string): Promise<Written>;
  /** Changes nothing unless the whole file is sound. `typed` is its passphrase or recovery key, or that of its sealed part. */
  restoreBackup(file: Blob, typed: string, options?: RestoreOptions): Promise<Restored>;
  /** Restores these of the sources that a restore of the file left out, though the user had forgotten them. */
  bringBack(file: Blob, typed: string, digests: string[]): Promise<void>;
  /** From here on scheduled backups are encrypted with this passphrase, or without one with a recovery key. */
  setBackupSecret(passphrase?: string): Promise<void>;
  /** Nothing, where the user chose a passphrase instead. */
  backupRecoveryKey(): Promise<string | undefined>;
  /** The address of a new encrypted backup. It lasts until the next call. */
  scheduledBackup(outside: Outside): Promise<{ url: string; leftOut?: string }>;
  /** A zip of everything, or of the selection. */
  exportMarkdown(selection?: Selection): Promise<Blob>;
  cancelJob(): Promise<void>;
  allAbout(subject: string, listed: number): Promise<About>;
  privacyReport(): Promise<PrivacyReport>;
};

export function dataApi(parts: EngineParts): DataApi {
  const { memory, upkeep, job, announce } = parts;
  const limits = limitsApi(parts);
  /** What waits in the inbox has been acknowledged, so it counts. */
  const whole = (): Promise<void> => upkeep.drainInbox().then(() => memory.settled());
  const ownSecret = (): ReturnType<typeof keepRecoveryKey> =>
    memory.changes.run(async () => (await keptSecret(memory.store)) ?? keepRecoveryKey(memory.store));
  function backUp(outside: Outside, secret: BackupSecret | undefined): Promise<Written> {
    return job.run(async (report) => {
      await whole();
      let damaged = 0;
      const all = entriesOf(memory, outside, {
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
      await whole();
      // All that the backup brings and is past its time then waits for the user.
      await limits.expire();
      function onRead(done: number): void {
        report({ name: 'restore', done });
        upkeep.imported();
      }
      return take(entries(onRead)).finally(() => {
        announce('sharing');
        void upkeep.purge().then(() => upkeep.changed());
      });
    });
  }
  let scheduled = '';
  return {
    async backUp(outside, passphrase) {
      await memory.sharing.passGuard();
      return backUp(outside, passphrase === undefined ? undefined : await backupSecret(passphrase));
    },
    restoreBackup: (file, typed, options) => takeIn(file, typed, (entries) => restore(memory, entries, options)),
    bringBack: (file, typed, digests) => takeIn(file, typed, (entries) => bringBack(memory, entries, digests)),
    async setBackupSecret(passphrase) {
      if (passphrase === undefined) await memory.changes.run(() => keepRecoveryKey(memory.store));
      else await memory.sharing.passGuard().then(() => keepPassphrase(memory.store, passphrase));
    },
    async backupRecoveryKey() {
      await memory.sharing.passGuard();
      return (await ownSecret()).recoveryKey;
    },
    async scheduledBackup(outside) {
      const secret = await keptSecret(memory.store);
      if (!secret) throw new Error('Scheduled backups have no key. Switch them off and on again.');
      URL.revokeObjectURL(scheduled);
      const { file, leftOut } = await backUp(outside, secret);
      scheduled = URL.createObjectURL(file);
      return { url: scheduled, leftOut };
    },
    exportMarkdown: (selection) =>
      job.run(async (report) => {
        await memory.sharing.passGuard();
        await whole();
        const { markdownZip } = await import('./markdown-zip');
        const facts = memory.profile.facts().filter(({ id }) => selection?.factIds.includes(id) ?? true);
        return markdownZip(memory, selection?.sourceIds ?? (await memory.store.keys('sources')), facts, (done) =>
          report({ name: 'export', done }),
        );
      }),
    cancelJob: async () => job.cancel(),
    allAbout: (subject, listed) =>
      whole().then(() => allAbout(subject, listed, memory.profile.facts(), memory.reach())),
    async privacyReport() {
      await whole();
      const { sharing, profile } = memory;
      return privacyReport(memory.reach().index.entries(), profile.facts(), sharing.rules, sharing.activity.list());
    },
    ...limits,
  };
}
