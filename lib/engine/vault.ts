import { ChangeQueue } from '../memory/change-queue';
import type { Bytes } from '../memory/store/database';
import type { Lock, Proof } from '../memory/store/lock';
import { fromBase64, toBase64 } from '../memory/store/secrets';
import type { EngineApi, OpenApi } from './api';

/** The part of the engine that answers while the memory is locked. A `master` is for `holdKey`, and opens the memory. */
export type VaultApi = {
  /** The id of the WebAuthn credential that can stand in for the passphrase. */
  deviceCredential(): Promise<string | undefined>;
  /** Also lets guarded kinds be released for a while, with `toRelease`. */
  unlock(proof: Proof, toRelease?: boolean): Promise<{ master: string }>;
  /** A change needs a proof. Without one, a recovery key is made. */
  setPassphrase(passphrase: string, proof?: Proof): Promise<{ master: string; recoveryKey?: string }>;
  newRecoveryKey(proof: Proof): Promise<string>;
  setDevice(proof: Proof, device: { credential: string; secret: string } | undefined): Promise<void>;
  removePassphrase(proof: Proof): Promise<void>;
  /** Afterwards the memory refuses every call, until the engine is restarted. */
  destroyKeys(): Promise<void>;
};

/** What the key files say. */
export type KeyState = { hasPassphrase: boolean; isErased: boolean };

type VaultParts = {
  lock: Lock;
  open(master: Bytes | undefined): Promise<OpenApi>;
  /** Brings the extension's settings into line with the key files, and gets the master secret if it is held. */
  heldKey(state: KeyState): Promise<string | undefined>;
};

/** The engine of this worker. Until it is unlocked, nothing but the vault answers. */
export async function openVault({ lock, open, heldKey }: VaultParts): Promise<EngineApi> {
  const turns = new ChangeQueue();
  const state = { hasPassphrase: (await lock.wraps()).length > 0, isErased: await lock.isErased() };
  const told = heldKey(state);
  if (state.isErased) await told;
  let opening = state.hasPassphrase ? undefined : open(undefined);
  // Opening writes the key files of a new memory. If it fails, each call says why.
  const inTurn = <Result>(change: () => Promise<Result>): Promise<Result> =>
    Promise.allSettled([opening, told]).then(() => turns.run(change));
  async function openWith(master: Bytes): Promise<OpenApi> {
    opening ??= open(master);
    return opening.catch((error) => {
      opening = undefined;
      throw error;
    });
  }
  /** Asks at each call, since the background may have been down before, or have got the secret since. */
  async function openIfHeld(): Promise<OpenApi> {
    if (opening) return opening;
    const held = await heldKey(state);
    if (!held) throw new Error('Your memory is locked.');
    return openWith(fromBase64(held));
  }
  const opened = (): Promise<OpenApi> => opening ?? inTurn(openIfHeld);
  opened().catch(() => undefined);

  const vault: VaultApi = {
    deviceCredential: () => inTurn(async () => (await lock.wraps()).find(({ kind }) => kind === 'device')?.credential),
    unlock: (proof, toRelease) =>
      inTurn(async () => {
        const master = await lock.masterBy(proof);
        const api = await openWith(master);
        if (toRelease) await api.liftGuard();
        return { master: toBase64(master) };
      }),
    setPassphrase: (passphrase, proof) =>
      inTurn(async () => {
        // A call that a crash interrupted comes again, and may find its passphrase already set.
        const again = (): Promise<Bytes> => lock.masterBy({ typed: passphrase });
        const isFirst = (await lock.wraps()).length === 0;
        const known = isFirst ? undefined : await (proof ? lock.masterBy(proof).catch(again) : again());
        const master = await lock.setPassphrase(passphrase, known);
        return { master: toBase64(master), recoveryKey: proof ? undefined : await lock.newRecoveryKey(master) };
      }),
    newRecoveryKey: (proof) => inTurn(async () => lock.newRecoveryKey(await lock.masterBy(proof))),
    setDevice: (proof, device) => inTurn(async () => lock.setDevice(await lock.masterBy(proof), device)),
    removePassphrase: (proof) =>
      inTurn(async () => {
        if ((await lock.wraps()).length === 0) return;
        const master = await lock.masterBy(proof);
        await (await openWith(master)).editSharing({ action: 'guard', kinds: [] });
        await lock.remove(master);
      }),
    destroyKeys: () =>
      inTurn(async () => {
        await lock.destroyKeys();
        opening = Promise.reject(new Error('Your memory is being erased.'));
        await Promise.allSettled([opening]);
      }),
  };
  const forward =
    (name: keyof OpenApi) =>
    async (...args: unknown[]): Promise<unknown> =>
      Reflect.apply((await opened())[name], undefined, args);
  return new Proxy(vault as EngineApi, {
    get: (_, name: string) =>
      name === 'then' ? undefined : (vault[name as keyof VaultApi] ?? forward(name as keyof OpenApi)),
  });
}
