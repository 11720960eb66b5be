import { ChangeQueue } from '../memory/change-queue';
import type { Bytes } from '../memory/store/database';
import { Lock, type Proof } from '../memory/store/lock';
import { fromBase64, toBase64 } from '../memory/store/secrets';
import type { EngineApi, OpenApi } from './api';
import { holdLock } from './channels';
import { openKeySlots } from './key-slots';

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
  /** The engine must be restarted afterwards. */
  destroyKeys(): Promise<void>;
};

export type VaultParts = {
  open(master: Bytes | undefined): Promise<OpenApi>;
  /** Tells the extension whether there is a passphrase, and gets the master secret if it is held. */
  heldKey(hasPassphrase: boolean): Promise<string | undefined>;
};

/** The engine of this worker, as the memory's only writer. Until it is unlocked, nothing but the vault answers. */
export async function openVault({ open, heldKey }: VaultParts): Promise<EngineApi> {
  await holdLock('memory-writer');
  const lock = new Lock(await openKeySlots());
  const turns = new ChangeQueue();
  const hasPassphrase = (await lock.wraps()).length > 0;
  const asking = heldKey(hasPassphrase);
  const held = hasPassphrase ? await asking : undefined;
  let opening = hasPassphrase && !held ? undefined : open(held ? fromBase64(held) : undefined);
  const opened = (): Promise<OpenApi> => opening ?? Promise.reject(new Error('Your memory is locked.'));
  // Opening writes the key files of a new memory. If it fails, each call says why.
  const inTurn = <Result>(change: () => Promise<Result>): Promise<Result> =>
    Promise.allSettled([opening]).then(() => turns.run(change));
  void Promise.allSettled([opening]);

  const vault: VaultApi = {
    deviceCredential: () => inTurn(async () => (await lock.wraps()).find(({ kind }) => kind === 'device')?.credential),
    unlock: (proof, toRelease) =>
      inTurn(async () => {
        const master = await lock.masterBy(proof);
        opening = opening?.catch(() => open(master)) ?? open(master);
        const api = await opening;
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
        await (await opened()).editSharing({ action: 'guard', kinds: [] });
        await lock.remove(master);
      }),
    destroyKeys: () => inTurn(() => lock.destroyKeys()),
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
