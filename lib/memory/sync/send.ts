import * as v from 'valibot';
import type { Memory } from '../memory';
import { SyncChange } from './change';
import type { SyncFiles } from './files';
import { type LedgerRow, type SyncLedger, sendOrder } from './ledger';
import { partLength, partsToRewrite } from './log-parts';
import { inBatches, type Replica, type SyncItem } from './replica';
import { changeOf } from './version';

export type SyncParts = { memory: Memory; ledger: SyncLedger; replica: Replica; files: SyncFiles };

type ReadyChange = Pick<SyncItem, 'row' | 'version'> & { change: SyncChange; length: number };

/** Uploads one part. Its number is reserved first, so an interrupted upload leaves only a file that no head lists. */
async function upload({ ledger, files }: SyncParts, ready: ReadyChange[]): Promise<void> {
  const part = await ledger.transact(() => {
    ledger.state.trash.push(ledger.state.nextPart);
    return ledger.state.nextPart++;
  });
  const changes = ready.map(({ change }) => change);
  const bytes = await files.writePart(ledger.state.device, part, changes);
  const length = ready.reduce((sum, each) => sum + each.length, 0);
  await ledger.transact(() => {
    ledger.state.trash = ledger.state.trash.filter((number) => number !== part);
    ledger.state.parts[part] = { bytes, stale: 0 };
    ledger.add({ table: 'parts', key: part, value: { rows: ready.map(({ row }) => row) } });
    for (const { row, version, length: own } of ready) {
      const logged = { part, share: own / length };
      ledger.add({
        table: 'versions',
        key: row,
        value: { ...version, from: undefined, wasShared: true, logged, parts: [...version.parts, part] },
      });
      ledger.queue(row);
    }
  });
}

/** Queues the items whose current version is in `part`, or in no part, so that the part can be deleted. */
async function evacuate({ memory, ledger }: SyncParts, part: number): Promise<void> {
  const [listed] = await memory.store.read<{ rows: LedgerRow[] }>('parts', [part]);
  const rows = listed?.rows ?? (await memory.store.keys('versions'));
  const versions = await ledger.versions(rows);
  await ledger.transact(() => {
    for (const [at, version] of versions.entries())
      if (version && !version.from && (version.logged?.part ?? part) === part)
        ledger.queue(rows[at] as LedgerRow, sendOrder.now);
  });
}

/** Queues all that is in no log, or only in that of the device that is `leaving`. */
export async function adoptOrphans({ memory, ledger }: SyncParts, leaving?: string): Promise<void> {
  const staying = ledger.state.peers.map(({ device }) => device).filter((device) => device !== leaving);
  for (const rows of inBatches(await memory.store.keys('versions'))) {
    const versions = await ledger.versions(rows);
    await ledger.transact(() => {
      for (const [at, row] of rows.entries()) {
        const version = versions[at];
        const isSafe = version?.from
          ? staying.includes(version.from)
          : !version?.logged || ledger.state.parts[version.logged.part];
        if (!version || isSafe) continue;
        ledger.add({ table: 'versions', key: row, value: { ...version, from: undefined } });
        ledger.queue(row, sendOrder.now);
      }
    });
  }
  await ledger.transact(() => Object.assign(ledger.state, { hasOrphans: false }));
}

type SendOptions = {
  /** Parts that the storage has lost or altered. */
  damaged: number[];
  /** False while the model fails. */
  willEmbed: boolean;
  onDone(share: number): void;
};

/** Appends what has changed here to this device's log, and compacts that. Returns how many sources wait for their vectors. */
export async function sendChanges(parts: SyncParts, { damaged, willEmbed, onDone }: SendOptions): Promise<number> {
  const { memory, ledger, replica } = parts;
  const going = [...new Set([...damaged, ...partsToRewrite(ledger.state.parts)])];
  for (const part of going) await evacuate(parts, part);
  const { index } = memory;
  const unsent = await memory.store.keys('unsent');
  const due = unsent.filter(
    ([turn, row]) => turn === sendOrder.now || !willEmbed || !index.awaitsVectors(row.slice(1)),
  );
  const rows = due.map(([, row]) => row);
  // All choices go in one batch, since looking at one reads them all.
  const batches = [rows.filter((row) => row[0] === 'c'), ...inBatches(rows.filter((row) => row[0] !== 'c'))];
  let [ready, length]: [ReadyChange[], number] = [[], 0];
  for (const [done, batch] of batches.entries()) {
    onDone(done / batches.length);
    const idle = new Set(batch);
    for (const { row, local, version } of await replica.look(batch)) {
      const change = version.from ? undefined : changeOf(version, local);
      if (!change || !v.is(SyncChange, change)) continue;
      idle.delete(row);
      ready.push({ row, version, change, length: JSON.stringify(change).length });
      length += ready.at(-1)?.length ?? 0;
      if (length < partLength) continue;
      await upload(parts, ready);
      [ready, length] = [[], 0];
    }
    await ledger.transact(() => {
      for (const row of idle) ledger.queue(row);
    });
  }
  if (ready.length > 0) await upload(parts, ready);
  await ledger.transact(() => {
    for (const part of going) {
      delete ledger.state.parts[part];
      ledger.state.trash.push(part);
      ledger.add({ table: 'parts', key: part });
    }
  });
  return unsent.length - due.length;
}
