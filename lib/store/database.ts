import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { Bytes } from '../core/bytes/bytes';

/** Every value is an envelope, except in `public`, `retired`, `changed` and `unsent`, which hold no content. No key holds any either. */
export type TableKeys = {
  public: 'inboxKey';
  inbox: string;
  sources: string;
  tombstones: string;
  aliases: string;
  keptOut: string;
  preferences: string;
  statements: string;
  corrections: string;
  notions: string;
  topics: string;
  arrangement: 'edits';
  salience: string;
  wishes: string;
  dropped: string;
  releases: string;
  versions: string;
  changed: string;
  unsent: [turn: number, row: string];
  parts: number;
  segments: number;
  vectors: [segment: number, page: number];
  retired: [segment: number, slot: number];
};
export type TableName = keyof TableKeys;
export type DerivedTable = 'statements' | 'notions' | 'topics' | 'salience' | 'wishes';
export type Database = Dexie & { [Name in TableName]: Table<Bytes, TableKeys[Name]> };

/** Version 2 added `keptOut`, which Dexie creates on opening a database of version 1. */
const [name, version] = ['throughline', 2];

/** Call before any use. Dexie would open a later version as if it were this one, and add what it misses. */
export async function refuseNewerDatabase(factory: IDBFactory = indexedDB): Promise<void> {
  const stored = (await factory.databases()).find((each) => each.name === name)?.version ?? 0;
  // Dexie stores ten times its own number.
  if (stored >= (version + 1) * 10)
    throw new Error(
      'This memory was saved by a newer Throughline. Update the extension to open it. Nothing was changed.',
    );
}

export function createDatabase(options: DexieOptions = {}): Database {
  // Strict durability flushes each commit, so that what was acknowledged survives a crash.
  const database = new Dexie(name, { chromeTransactionDurability: 'strict', cache: 'disabled', ...options });
  database.version(version).stores({
    public: '',
    inbox: '',
    sources: '',
    tombstones: '',
    aliases: '',
    keptOut: '',
    preferences: '',
    statements: '',
    corrections: '',
    notions: '',
    topics: '',
    arrangement: '',
    salience: '',
    wishes: '',
    dropped: '',
    releases: '',
    versions: '',
    changed: '',
    unsent: '',
    parts: '',
    segments: '',
    vectors: '',
    retired: '',
  } satisfies Record<TableName, string>);
  return database as Database;
}

export function isQuotaError(error: unknown): boolean {
  const { name: outer, inner } = error as Error & { inner?: Error };
  return [outer, inner?.name].includes('QuotaExceededError');
}
