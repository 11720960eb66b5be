import * as v from 'valibot';
import { ChangeQueue } from '../../core/async/change-queue';
import { Bucket, newSecret, type Pairing, pairingCodeOf, pairingIn } from '../../core/pairing';
import type { SiteLists } from '../../core/saved-settings';
import { noSites } from '../../memory/sync/choices';
import type { SyncStorage } from '../../memory/sync/files';
import type { RoundOptions, RoundOutcome, SyncStep } from '../../memory/sync/round';
import { Sync } from '../../memory/sync/sync';
import { watchEngine } from '../../platform/channels';
import { bucketStorage } from '../sync/bucket';
import { folderStorage } from '../sync/folder';
import { sendsNothing, troubleText } from '../sync/troubles';
import type { FeatureParts } from './feature-parts';

export type SyncTarget = { bucket: Bucket } | { folder: FileSystemDirectoryHandle };

/** The lists of sites as a paired device last gave them out. */
export type SharedSites = { device: string; lists: SiteLists };

export type SyncDevice = { id: string; name: string; syncedAt?: number };

export type SyncStatus = {
  /** Without its keys. */
  bucket?: Pick<Bucket, 'address' | 'region'>;
  own: SyncDevice;
  others: SyncDevice[];
  step?: SyncStep;
  /** Sources that are sent once they can be found by meaning. */
  waiting: number;
  /** Why the last round failed. */
  failure?: string;
  /** What the last round found wrong with the files. */
  troubles: string[];
};

/** A change is synced only after its Undo has run out. */
const afterChangeMs = 60_000;
const announceEveryMs = 200;

/** Exchanges changes with the user's other devices. */
export function syncFeature({ call, memory, models, upkeep, announce }: FeatureParts) {
  const turns = new ChangeQueue();
  // A folder handle cannot be encrypted, so it is kept in `public`. It reveals only where the folder is.
  const handles = memory.store.database.table<FileSystemDirectoryHandle, string>('public');
  let trying: FileSystemDirectoryHandle | undefined;
  async function folder(): Promise<FileSystemDirectoryHandle> {
    const handle = trying ?? (await handles.get('syncFolder'));
    if (!handle) throw new Error('Choose the folder that the other device uses.');
    return handle;
  }
  const storageOf = (bucket: Bucket | undefined): SyncStorage =>
    bucket ? bucketStorage(bucket) : folderStorage(folder);
  let sync: Sync | undefined;
  const opened = turns.run(async () => {
    sync = await Sync.open(memory, storageOf);
  });
  let last: RoundOutcome & { failure?: string } = { troubles: [], waiting: 0 };
  let [step, isStopping]: [SyncStep | undefined, boolean] = [undefined, false];

  const inTurn = <Result>(work: () => Promise<Result>): Promise<Result> =>
    turns.run(work).finally(() => announce('sync'));
  function paired(): Sync {
    if (!sync) throw new Error('Sync is off on this device.');
    return sync;
  }

  async function run(isAsked: boolean, work: (options: RoundOptions) => Promise<RoundOutcome>): Promise<void> {
    let [hasTaken, announced] = [false, Number.NEGATIVE_INFINITY];
    function onStep(next: SyncStep): void {
      if (isStopping) throw new Error('Sync was stopped.');
      step = next;
      if (performance.now() - announced < announceEveryMs) return;
      announced = performance.now();
      announce('sync');
    }
    function onTaken(): void {
      hasTaken = true;
      upkeep.pauseForImport();
      upkeep.changed();
    }
    try {
      if (isAsked) onStep({ name: 'looking', done: 0 });
      await upkeep.drainInbox();
      last = await work({ isAsked, willEmbed: models.state.state !== 'failed', onStep, onTaken });
    } catch (error) {
      last = { ...last, failure: (error as Error).message };
    }
    step = undefined;
    if (!hasTaken) return;
    announce('sharing');
    announce('derived');
    await upkeep.purge();
  }

  let soon: ReturnType<typeof setTimeout> | undefined;
  watchEngine((event) => {
    if (!sync || soon || !['sources', 'sharing', 'derived'].includes(event)) return;
    soon = setTimeout(() => {
      void inTurn(async () => {
        soon = undefined;
        if (sync) await run(false, (options) => paired().round(options));
      });
    }, afterChangeMs);
  });

  /** The folder is kept only once it has worked. */
  function tryStorage(handle: FileSystemDirectoryHandle | undefined, work: () => Promise<void>): Promise<void> {
    return inTurn(async () => {
      trying = handle;
      await work().finally(() => {
        trying = undefined;
      });
      await (handle ? handles.put(handle, 'syncFolder') : handles.delete('syncFolder'));
      last = { troubles: [], waiting: 0 };
    });
  }
  function pair(
    pairing: Pairing & { name: string; isJoining: boolean },
    handle?: FileSystemDirectoryHandle,
  ): Promise<void> {
    return tryStorage(handle, async () => {
      if (sync) throw new Error('This device is paired already.');
      sync = await Sync.pair(memory, storageOf, pairing);
    });
  }
  const bucketIn = (storage: SyncTarget): Bucket | undefined =>
    'bucket' in storage ? v.parse(Bucket, storage.bucket, { abortEarly: true }) : undefined;
  const folderIn = (storage: SyncTarget): FileSystemDirectoryHandle | undefined =>
    'folder' in storage ? storage.folder : undefined;

  return {
    /** Undefined unless the memory is paired. */
    status: call({ waitsFor: 'keywords' }, async (): Promise<SyncStatus | undefined> => {
      await opened;
      if (!sync) return undefined;
      const { bucket, device, name, syncedAt, peers, hasCaughtUp } = sync.state;
      const troubles = last.troubles.map((each) =>
        troubleText(each, peers.find((peer) => peer.device === each.device)?.name),
      );
      return {
        bucket: bucket && { address: bucket.address, region: bucket.region },
        own: { id: device, name, syncedAt },
        others: peers.map((peer) => ({ id: peer.device, name: peer.name, syncedAt: peer.at })),
        step,
        waiting: last.waiting,
        failure: last.failure,
        troubles: hasCaughtUp || troubles.length === 0 ? troubles : [...troubles, sendsNothing],
      };
    }),
    start: call({ waitsFor: 'loading' }, (name: string, storage: SyncTarget) =>
      pair({ name, isJoining: false, secret: newSecret(), bucket: bucketIn(storage) }, folderIn(storage)),
    ),
    /**
     * A code without a bucket needs the folder's `handle`. The guard applies, because whoever made the code can read
     * all that is synced.
     */
    join: call({ waitsFor: 'loading' }, async (name: string, code: string, handle?: FileSystemDirectoryHandle) => {
      await memory.sharing.passGuard();
      await pair({ name, isJoining: true, ...pairingIn(code) }, handle);
    }),
    pairingCode: call({ waitsFor: 'loading' }, async () => {
      await Promise.all([opened, memory.sharing.passGuard()]);
      return pairingCodeOf(paired().state);
    }),
    folder: call({ waitsFor: 'keywords' }, () => handles.get('syncFolder')),
    /** What goes wrong shows in the status. Returns the lists of sites, unless the memory is not paired. */
    round: call({ waitsFor: 'loading' }, (sites: { last?: SharedSites; now: SiteLists }, isAsked: boolean) =>
      inTurn(async (): Promise<SharedSites | undefined> => {
        if (!sync) return undefined;
        await sync.choices.changeSites(
          sites.last?.device === sync.state.device ? sites.last.lists : noSites,
          sites.now,
        );
        await run(isAsked, (options) => paired().round(options));
        return { device: sync.state.device, lists: await sync.choices.sites() };
      }),
    ),
    renameDevice: call({ waitsFor: 'loading' }, (name: string) => inTurn(() => paired().rename(name))),
    move: call({ waitsFor: 'loading' }, (storage: SyncTarget) =>
      tryStorage(folderIn(storage), () => paired().move(bucketIn(storage))),
    ),
    removeDevice: call({ waitsFor: 'loading' }, (id: string) =>
      inTurn(() => run(true, (options) => paired().remove(id, options))),
    ),
    stop: call({ waitsFor: 'keywords' }, (files: { erased: boolean }) => {
      isStopping = true;
      return inTurn(async () => {
        isStopping = false;
        await sync?.unpair(files);
        sync = undefined;
        await handles.delete('syncFolder');
      });
    }),
  };
}
