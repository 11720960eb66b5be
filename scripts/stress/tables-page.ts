import { Dexie } from 'dexie';
import { fromBase64 } from '../../lib/core/bytes/bytes';
import { openKeySlots } from '../../lib/engine/key-slots';
import type { Postings } from '../../lib/memory/index/postings';
import { TermCursor } from '../../lib/memory/index/term-cursor';
import { heldKey } from '../../lib/protocol/settings/settings';
import type { Database } from '../../lib/store/database';
import { type RowAddress, unseal } from '../../lib/store/envelope';
import { readFromInbox } from '../../lib/store/inbox';
import { type Keyring, openKeyring } from '../../lib/store/keyring';
import { unpack } from '../../lib/store/pack';

/** `stamp` changes whenever the row is written. `text` is JSON, and missing if the row does not open. */
export type Row = { stamp: string; table: string; key: RowAddress['key']; text?: string };
export type RowChanges = { gone: string[]; written: Row[] };

type StoredRow = RowAddress & { stamp: string; stored: unknown };

/** An envelope has its nonce within this many bytes, and anything shorter is no envelope. */
const headLength = 16;

async function readKeyring(): Promise<Keyring> {
  // Reading the key files would otherwise mend them, which is the engine's job.
  const slots = (await openKeySlots()).map(({ read }) => ({ read, write: async (): Promise<void> => undefined }));
  const master = await heldKey();
  return openKeyring(slots, false, master ? fromBase64(master) : undefined);
}

/** Typed arrays are read as text, and an index's dictionary, which shortens its words, is spelled out. */
function jsonOf(value: object): string {
  const words: string[] = [];
  if ('termLengths' in value)
    for (const cursor = new TermCursor(value as Postings); !cursor.done; cursor.next()) words.push(cursor.term);
  const spelled = words.length > 0 ? { ...value, terms: words } : value;
  return JSON.stringify(spelled, (_, part) =>
    ArrayBuffer.isView(part) ? (new TextDecoder('latin1').decode(part).match(/\w{6,}/g) ?? []) : part,
  );
}

async function textOf(database: Database, keyring: Keyring, row: StoredRow): Promise<string | undefined> {
  const { table, key, stored } = row;
  if (table === 'public' || !(stored instanceof Uint8Array) || stored.length < headLength) return jsonOf({ stored });
  // An entry that the engine has taken meanwhile is no damage.
  if (table === 'inbox') return jsonOf({ capture: await readFromInbox(database, keyring.inboxPrivateKey, `${key}`) });
  const content = await unseal(keyring.dataKeys, row, stored);
  return content && jsonOf(unpack(content));
}

async function rowsOf(table: Dexie.Table): Promise<StoredRow[]> {
  const [keys, values] = await Promise.all([table.toCollection().primaryKeys(), table.toArray()]);
  return values.map((stored, at) => {
    const head = stored instanceof Uint8Array ? stored.subarray(0, headLength).join() : '';
    return { table: table.name, key: keys[at], stored, stamp: `${table.name} ${keys[at]} ${head}` } as StoredRow;
  });
}

/** Runs in the control tab, which has the extension's origin, and so opens the tables with the profile's own keys. */
export const inPage = {
  /** All tables as of one moment, less the rows whose stamps are `known`. Both ways as JSON, which DevTools carries fastest. */
  async changesSince(known: string): Promise<string> {
    // Without a schema, Dexie opens whatever tables there are, but gives them no properties.
    const opened = await new Dexie('throughline').open();
    const database = Object.assign(opened, { inbox: opened.table('inbox') }) as Database;
    try {
      const tables = await database.transaction('r', database.tables, () => Promise.all(database.tables.map(rowsOf)));
      const gone = new Set<string>(JSON.parse(known));
      const keyring = await readKeyring();
      const reading = tables
        .flat()
        .filter(({ stamp }) => !gone.delete(stamp))
        .map(async (row) => ({ ...row, stored: undefined, text: await textOf(database, keyring, row) }));
      return JSON.stringify({ gone: [...gone], written: await Promise.all(reading) } satisfies RowChanges);
    } finally {
      database.close();
    }
  },
};
