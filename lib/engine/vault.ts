import { ChangeQueue } from '../core/async/change-queue';
import type { Bytes } from '../core/bytes/bytes';
import { fromBase64, toBase64 } from '../core/bytes/bytes';
import type { PassphraseLock, UnlockProof } from '../store/lock';
import type { Features } from './features';

/** What the key files say. */
export type KeyState = { hasPassphrase: boolean; isErased: boolean };

type VaultParts = {
  lock: PassphraseLock;
  open(master: Bytes | undefined): Promise<Features>;
  /** Brings the extension's settings into line with the key files, and gets the master secret if it is held. */
  heldKey(state: KeyState): Promise<string | undefined>;
};

/** `vault` answers while the memory is locked. `opened` gives the other features, or says that it is locked. */
export async function openVault({ lock, open, heldKey }: VaultParts) {
  const turns = new ChangeQueue();
  const state = { hasPassphrase: (await lock.wraps()).length > 0, isErased: await lock.isErased() };
  const told = heldKey(state);
  if (state.isErased) await told;
  let opening = state.hasPassphrase ? undefined : open(undefined);
  // Queues a change behind the opening, which writes a new memory's key files. A failure to open is reported by each
  // later call.
  const inTurn = <Result>(change: () => Promise<Result>): Promise<Result> =>
    Promise.allSettled([opening, told]).then(() => turns.run(change));
  async function openWith(master: Bytes): Promise<Features> {
    opening ??= open(master);
    return opening.catch((error) => {
      opening = undefined;
      throw error;
    });
  }
  /** Asks for the held key on each call, since the background may have been down before, or have received it since. */
  async function openIfHeld(): Promise<Features> {
    if (opening) return opening;
    const held = await heldKey(state);
    if (!held) throw new Error('Your memory is locked.');
    return openWith(fromBase64(held));
  }
  const opened = (): Promise<Features> => opening ?? inTurn(openIfHeld);
  opened().catch(() => undefined);

  // Pass a returned `master` to `holdKey`. It opens the memory.
  const vault = {
    /** The id of the WebAuthn credential that can stand in for the passphrase. */
    deviceCredential: () => inTurn(async () => (await lock.wraps()).find(({ kind }) => kind === 'device')?.credential),
    /** Also lets guarded kinds be released for a while, with `toRelease`. */
    unlock: (proof: UnlockProof, toRelease?: boolean) =>
      inTurn(async () => {
        const master = await lock.masterBy(proof);
        const api = await openWith(master);
        if (toRelease) await api.sharing.liftGuard();
        return { master: toBase64(master) };
      }),
    /** A change needs a proof. Without one, a recovery key is made. */
    setPassphrase: (passphrase: string, proof?: UnlockProof) =>
      inTurn(async () => {
        // A call that a crash interrupted comes again, and may find its passphrase already set.
        const again = (): Promise<Bytes> => lock.masterBy({ typed: passphrase });
        const isFirst = (await lock.wraps()).length === 0;
        const known = isFirst ? undefined : await (proof ? lock.masterBy(proof).catch(again) : again());
        const master = await lock.setPassphrase(passphrase, known);
        return { master: toBase64(master), recoveryKey: proof ? undefined : await lock.newRecoveryKey(master) };
      }),
    newRecoveryKey: (proof: UnlockProof) => inTurn(async () => lock.newRecoveryKey(await lock.masterBy(proof))),
    setDevice: (proof: UnlockProof, device: { credential: string; secret: string } | undefined) =>
      inTurn(async () => lock.setDevice(await lock.masterBy(proof), device)),
    removePassphrase: (proof: UnlockProof) =>
      inTurn(async () => {
        if ((await lock.wraps()).length === 0) return;
        const master = await lock.masterBy(proof);
        await (await openWith(master)).sharing.edit({ action: 'guard', kinds: [] });
        await lock.remove(master);
      }),
    /** Afterwards the memory refuses every call, until the engine is restarted. */
    destroyKeys: () =>
      inTurn(async () => {
        await lock.destroyKeys();
        opening = Promise.reject(new Error('Your memory is being erased.'));
        await Promise.allSettled([opening]);
      }),
  };
  return { vault, opened };
}

/** Every call of the engine, as `engine.feature.call(…)`. */
export type Engine = Features & Pick<Awaited<ReturnType<typeof openVault>>, 'vault'>;

/** Makes one call of the engine by its names. */
export type EngineCaller = (feature: string, name: string, args: unknown[]) => Promise<unknown>;

export function callerOf({ vault, opened }: Awaited<ReturnType<typeof openVault>>): EngineCaller {
  return async (feature, name, args) => {
    const calls = feature === 'vault' ? vault : Reflect.get(await opened(), feature);
    return Reflect.apply(Reflect.get(calls, name), undefined, args);
  };
}
