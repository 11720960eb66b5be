import type { Bucket, Pairing } from '../../core/pairing';
import type { TableName } from '../../store/database';
import { syncMarksFor } from '../../store/store';
import type { Memory } from '../memory';
import { newDeviceId, SyncFiles, type SyncStorage } from './files';
import { SyncLedger } from './ledger';
import { sitesSetting } from './local-choices';
import { allTravels } from './off-sync';
import { Replica } from './replica';
import { type RoundOptions, type RoundOutcome, syncRound } from './round';
import { adoptOrphans, type SyncParts } from './send';
import { type SyncState, syncSetting } from './state';

type StorageOf = (bucket: Bucket | undefined) => SyncStorage;

const syncTables: TableName[] = ['versions', 'changed', 'unsent', 'parts'];
const longestDeviceName = 60;

function checkedName(typed: string): string {
  const name = typed.trim();
  if (!name) throw new Error('Give this device a name.');
  if (name.length > longestDeviceName) throw new Error(`A device’s name has at most ${longestDeviceName} characters.`);
  return name;
}

/** Fails, with the reason, unless files can be listed, written and removed. */
async function tryOut(files: SyncFiles, isJoining: boolean): Promise<void> {
  const devices = await files.devicesIn((await files.list()).keys());
  if (isJoining && devices.length === 0)
    throw new Error(
      'No memory with this code is there. If it is a folder, check that it is the right one, and that its files have arrived.',
    );
  const name = await files.partName(newDeviceId(), 0);
  await files.place.write(name, new Uint8Array(1));
  await files.place.remove(name);
}

/** Syncs one memory with its paired devices. Calls must not overlap. */
export class Sync {
  private constructor(
    private parts: SyncParts,
    private readonly storageOf: StorageOf,
  ) {}

  /** Undefined unless the memory is paired. */
  static async open(memory: Memory, storageOf: StorageOf): Promise<Sync | undefined> {
    const state = await syncSetting.read(memory.store);
    await memory.changes.settled();
    return state && Sync.#of(memory, storageOf, state);
  }

  static async #of(memory: Memory, storageOf: StorageOf, state: SyncState): Promise<Sync> {
    const ledger = new SyncLedger(memory.store, state);
    const files = await SyncFiles.open(storageOf(state.bucket), state.secret);
    return new Sync({ memory, ledger, files, replica: new Replica(memory, ledger) }, storageOf);
  }

  /** Changes nothing unless the storage works. */
  static async pair(
    memory: Memory,
    storageOf: StorageOf,
    { name, isJoining, ...pairing }: Pairing & { name: string; isJoining: boolean },
  ): Promise<Sync> {
    const state: SyncState = {
      ...pairing,
      device: newDeviceId(),
      name: checkedName(name),
      turn: 0,
      nextPart: 1,
      parts: {},
      trash: [],
      peers: [],
      taken: {},
      hasCaughtUp: false,
      offSync: allTravels,
    };
    await tryOut(await SyncFiles.open(storageOf(pairing.bucket), pairing.secret), isJoining);
    const { store } = memory;
    await memory.changes.run(async () => {
      await store.clear(syncTables);
      const rows = (['sources', 'tombstones', 'aliases', 'keptOut'] as const).map(async (table) =>
        (await store.keys(table)).map((key) => ({ table, key })),
      );
      await store.commit([
        ...syncMarksFor((await Promise.all(rows)).flat()),
        sitesSetting.row(undefined),
        syncSetting.row(state),
      ]);
      store.marksChanges = true;
    });
    return Sync.#of(memory, storageOf, state);
  }

  get state(): SyncState {
    return this.parts.ledger.state;
  }

  get choices(): Replica['choices'] {
    return this.parts.replica.choices;
  }

  round(options: RoundOptions): Promise<RoundOutcome> {
    return syncRound(this.parts, options);
  }

  async rename(name: string): Promise<void> {
    await this.parts.ledger.transact(() => Object.assign(this.state, { name: checkedName(name) }));
  }

  /** Switches to other keys or another bucket. If that is empty, each device's next round fills it. */
  async move(bucket: Bucket | undefined): Promise<void> {
    const files = await SyncFiles.open(this.storageOf(bucket), this.state.secret);
    await tryOut(files, false);
    await this.parts.ledger.transact(() => Object.assign(this.state, { bucket }));
    this.parts = { ...this.parts, files };
  }

  /**
   * Copies a device's changes into this device's log, then deletes its files. A device that is still in use returns at
   * its next round.
   */
  async remove(device: string, options: RoundOptions): Promise<RoundOutcome> {
    const { ledger, files } = this.parts;
    const { troubles } = await this.round(options);
    if (troubles.some((trouble) => trouble.device === device && trouble.fault === 'newer'))
      throw new Error('That device has changes from a newer Throughline. Update the extension here first.');
    await adoptOrphans(this.parts, device);
    if (troubles.every((trouble) => trouble.device === device))
      await ledger.transact(() => Object.assign(this.state, { hasCaughtUp: true }));
    await this.round(options);
    const parts = this.state.peers.find((peer) => peer.device === device)?.parts ?? [];
    for (const part of parts) await files.place.remove(await files.partName(device, part));
    await files.place.remove(await files.headName(device));
    return this.round(options);
  }

  /** Stops syncing and leaves the memory as it is. Its files stay in the storage unless `erased`. */
  async unpair({ erased }: { erased: boolean }): Promise<void> {
    const { memory, files } = this.parts;
    for (const name of erased ? (await files.list()).keys() : []) await files.place.remove(name);
    if (erased) await files.purge();
    await memory.changes.run(async () => {
      await memory.store.commit([syncSetting.row(undefined), sitesSetting.row(undefined)]);
      memory.store.marksChanges = false;
      await memory.store.clear(syncTables);
    });
  }
}
