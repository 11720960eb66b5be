import { Dexie, type DexieOptions, type Table } from 'dexie';

export type Bytes = Uint8Array<ArrayBuffer>;

/** Every value is an envelope, except in `public` and `retired`, which hold no content. No key holds any either. */
export type Keys = {
  public: 'inboxKey';
  inbox: string;
  sources: string;
  tombstones: string;
  aliases: string;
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
  segments: number;
  vectors: [segment: number, page: number];
  retired: [segment: number, slot: number];
};
export type TableName = keyof Keys;
export type DerivedTable = 'statements' | 'notions' | 'topics' | 'salience' | 'wishes';
export type Database = Dexie & { [Name in TableName]: Table<Bytes, Keys[Name]> };

export function createDatabase(options: DexieOptions = {}): Database {
  // Strict durability flushes each commit, so that what was acknowledged survives a crash.
  const database = new Dexie('throughline', { chromeTransactionDurability: 'strict', cache: 'disabled', ...options });
  database.version(1).stores({
    public: '',
    inbox: '',
    sources: '',
    tombstones: '',
    aliases: '',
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
    segments: '',
    vectors: '',
    retired: '',
  } satisfies Record<TableName, string>);
  return database as Database;
}
