import type { SiteLists } from '../memory/backup/entries';
import { type BackupSecret, backupReader, backupSecret, writeBackup } from '../memory/backup/file';
import { entriesOf } from '../memory/backup/gather';
import { type Restored, restore } from '../memory/backup/restore';
import { type About, allAbout } from '../memory/control/about';
import { type PrivacyReport, privacyReport } from '../memory/control/report';
import { pastRetention } from '../memory/control/retention';
import { edited, type RuleEdit } from '../memory/sharing/rule-edits';
import type { EngineParts } from './parts';

export type Selection = { sourceIds: string[]; factIds: string[] };

/** `leftOut` is a sentence for the user, if the backup lacks something. */
type Written = { file: Blob; leftOut?: string };

/** The part of the engine that gives the user their data, and takes it back. Long calls show in the status. */
export type DataApi = {
  /** Encrypted, if there is a passphrase. */
  backUp(sites: SiteLists, passphrase?: string): Promise<Written>;
  /** Changes nothing unless the whole file is sound. */
  restoreBackup(file: Blob, passphrase: string): Promise<Restored>;
  /** Keeps what scheduled backups are encrypted with, or without a passphrase drops it. */
  setBackupPassphrase(passphrase: string | undefined): Promise<void>;
  /** The address of a new encrypted backup. It lasts until the next call. */
  scheduledBackup(sites: SiteLists): Promise<{ url: string; leftOut?: string }>;
  /** A zip of everything, or of the selection. */
  exportMarkdown(selection?: Selection): Promise<Blob>;
  cancelJob(): Promise<void>;
  allAbout(subject: string, listed: number): Promise<About>;
  privacyReport(): Promise<PrivacyReport>;
  /** How many sources would be past their time after this edit. */
  wouldExpire(edit: RuleEdit): Promise<number>;
  /** Forgets, for good, the sources that are past their time. */
  expire(): Promise<void>;
};

export function dataApi({ memory, upkeep, job }: EngineParts): DataApi {
  /** What waits in the inbox has been acknowledged, so it counts. */
  const whole = (): Promise<void> => upkeep.drainInbox().then(() => memory.settled());
  function backUp(sites: SiteLists, secret: BackupSecret | undefined): Promise<Written> {
    return job.run(async (report) => {
      await whole();
      let damaged = 0;
      const entries = entriesOf(memory, sites, {
        onDone: (done) => report({ name: 'backup', done }),
        onDamaged: () => damaged++,
      });
      // The browser moves blobs to the disk as they add up.
      const parts: Blob[] = [];
      for await (const text of writeBackup(entries, Date.now(), secret)) parts.push(new Blob([text]));
      return {
        file: new Blob(parts, { type: 'application/octet-stream' }),
        leftOut:
          damaged > 0
            ? `The file was saved without ${damaged} of the memory’s records, which could not be read. Keep your earlier backups.`
            : undefined,
      };
    });
  }
  let scheduled = '';
  return {
    backUp: async (sites, passphrase) =>
      backUp(sites, passphrase === undefined ? undefined : await backupSecret(passphrase)),
    restoreBackup: (file, passphrase) =>
      job.run(async (report) => {
        const read = await backupReader(file, passphrase);
        for await (const _ of read((done) => report({ name: 'check', done })));
        await whole();
        const entries = read((done) => {
          report({ name: 'restore', done });
          upkeep.imported();
        });
        return restore(memory, entries).finally(() => void upkeep.purge().then(() => upkeep.changed()));
      }),
    async setBackupPassphrase(passphrase) {
      await memory.store.commit([
        {
          table: 'preferences',
          key: 'backup',
          value: passphrase === undefined ? undefined : await backupSecret(passphrase),
        },
      ]);
    },
    async scheduledBackup(sites) {
      const [secret] = await memory.store.read<BackupSecret>('preferences', ['backup']);
      if (!secret) throw new Error('Scheduled backups have no passphrase. Switch them off and on again.');
      URL.revokeObjectURL(scheduled);
      const { file, leftOut } = await backUp(sites, secret);
      scheduled = URL.createObjectURL(file);
      return { url: scheduled, leftOut };
    },
    exportMarkdown: (selection) =>
      job.run(async (report) => {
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
    wouldExpire: (edit) =>
      whole().then(
        () => pastRetention(memory.reach().index.entries(), edited(memory.sharing.rules, edit), Date.now()).length,
      ),
    expire: () => upkeep.expire(),
  };
}
