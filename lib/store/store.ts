import type { Bytes } from '../core/bytes/bytes';
import { toBase64Url } from '../core/bytes/bytes';
import type { Database, TableKeys, TableName } from './database';
import { type RowAddress, seal, unseal } from './envelope';
import { type KeySlot, readKeyFile } from './key-files';
import { type Keyring, openKeyring } from './keyring';
import { pack, unpack } from './pack';

/** Seals a `value`, stores `plain` bytes as they are, and with neither deletes the row. */
export type RowWrite = RowAddress & { value?: object; plain?: Bytes };

/** The sealed setting whose presence says that the memory is paired. */
export const syncSettingName = 'sync';

const rowsPerRead = 32;
const markPrefixes: Partial<Record<TableName, string>> = { sources: 's', tombstones: 's', aliases: 'a', keptOut: 'k' };

/** The writes that tell sync to check these rows for changes. */
export function syncMarksFor(rows: RowAddress[]): RowWrite[] {
  return rows.flatMap(({ table, key }): RowWrite[] =>
    markPrefixes[table] ? [{ table: 'changed', key: `${markPrefixes[table]}${key}`, plain: new Uint8Array(1) }] : [],
  );
}

/** The database as the engine uses it: values go in sealed, and several tables change in one transaction. */
export class Store {
  private constructor(
    readonly database: Database,
    readonly keyring: Keyring,
    /** While the memory is paired, each write to a source leaves a mark for sync, in the same transaction. */
    public marksChanges: boolean,
  ) {}

  /** Opens the store. If the keys were destroyed, it first deletes all rows. */
  static async open(database: Database, slots: KeySlot[], master?: Bytes): Promise<Store> {
    const file = await readKeyFile(slots);
    if (file && !file.keys)
      await database.transaction('rw', database.tables, () =>
        Promise.all(database.tables.map((table) => table.clear())),
      );
    const isNew = !(await database.public.get('inboxKey'));
    const keyring = await openKeyring(slots, isNew, master);
    if (isNew) await database.public.put(keyring.inboxPublicKey, 'inboxKey');
    return new Store(database, keyring, Boolean(await database.preferences.get(syncSettingName)));
  }

  async rowId(digest: string): Promise<string> {
    const mac = await crypto.subtle.sign('HMAC', this.keyring.idKey, new TextEncoder().encode(digest));
    return toBase64Url(new Uint8Array(mac, 0, 15));
  }

  async keys<Name extends TableName>(table: Name): Promise<TableKeys[Name][]> {
    return (await this.database.table(table).toCollection().primaryKeys()) as TableKeys[Name][];
  }

  /** A row that is missing or damaged reads as undefined. */
  async read<Value>(table: TableName, keys: RowAddress['key'][]): Promise<(Value | undefined)[]> {
    const envelopes = await this.database.table(table).bulkGet(keys);
    return Promise.all(
      keys.map(async (key, index) => {
        const content = await unseal(this.keyring.dataKeys, { table, key }, envelopes[index]);
        return content && unpack<Value>(content);
      }),
    );
  }

  /** Every row that opens, a few at a time. */
  async *values<Value>(table: TableName, onDamaged?: () => void): AsyncGenerator<Value> {
    const keys = await this.keys(table);
    for (let first = 0; first < keys.length; first += rowsPerRead) {
      const some = keys.slice(first, first + rowsPerRead);
      for (const [at, row] of (await this.read<Value>(table, some)).entries()) {
        if (row !== undefined) yield row;
        // One that has been deleted meanwhile is not damaged.
        else if (onDamaged && (await this.database.table(table).get(some[at] as RowAddress['key']))) onDamaged();
      }
    }
  }

  async clear(tables: TableName[]): Promise<void> {
    await Promise.all(tables.map((table) => this.database.table(table).clear()));
  }

  /** All of the writes happen, in order, or none. */
  async commit(asked: RowWrite[]): Promise<void> {
    if (asked.length === 0) return;
    const writes = this.marksChanges ? [...asked, ...syncMarksFor(asked)] : asked;
    const [dataKey] = this.keyring.dataKeys;
    const rows = await Promise.all(
      writes.map((write) => (write.value ? seal(dataKey, write, pack(write.value)) : write.plain)),
    );
    await this.database.transaction('rw', [...new Set(writes.map(({ table }) => table))], () =>
      Promise.all(
        writes.map(({ table, key }, index) =>
          rows[index] ? this.database.table(table).put(rows[index], key) : this.database.table(table).delete(key),
        ),
      ),
    );
  }
}
