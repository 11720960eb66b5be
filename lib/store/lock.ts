import { type Bytes, concatBytes, fromBase64, toBase64 } from '../core/bytes/bytes';
import { checkedPassphrase, keyFrom, randomBytes, stretch, stretchRounds } from '../core/bytes/key-derivation';
import { type KeyFile, type KeySlot, type KeyWrap, readKeyFile, writeKeyFile } from './key-files';
import { asRecoveryKey, inGroups, randomRecoveryKey } from './recovery-key';

/** What the user typed, which may be the passphrase or the recovery key, or the secret that their device gave. */
export type UnlockProof = { typed: string } | { device: string };

const nonceLength = 12;

async function sealUnder(secret: Bytes, content: Bytes): Promise<Bytes> {
  const iv = randomBytes(nonceLength);
  return concatBytes(
    iv,
    new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await keyFrom(secret, iv, 'lock'), content)),
  );
}

async function openUnder(secret: Bytes, box: Bytes): Promise<Bytes | undefined> {
  const iv = box.slice(0, nonceLength);
  const opening = crypto.subtle.decrypt(
    { name: 'AES-GCM', iv },
    await keyFrom(secret, iv, 'lock'),
    box.slice(nonceLength),
  );
  return opening.then(
    (content) => new Uint8Array(content),
    () => undefined,
  );
}

async function wrapOf(kind: KeyWrap['kind'], secret: string, master: Bytes): Promise<KeyWrap> {
  // Only a passphrase needs stretching: the other secrets are random.
  const [salt, rounds] = [randomBytes(16), kind === 'passphrase' ? stretchRounds : 1];
  return {
    kind,
    salt: toBase64(salt),
    rounds,
    box: toBase64(await sealUnder(await stretch(secret, salt, rounds), master)),
  };
}

/** The packed keys, or nothing if they are sealed and `master` does not open them. */
export async function keysIn({ keys, wraps }: KeyFile, master: Bytes | undefined): Promise<Bytes | undefined> {
  return wraps ? keys && master && openUnder(master, keys) : keys;
}

/** The passphrase on a memory's keys. Each change is one write of the key files, and calls must not overlap. */
export class PassphraseLock {
  constructor(private readonly slots: KeySlot[]) {}

  async wraps(): Promise<KeyWrap[]> {
    return (await readKeyFile(this.slots))?.wraps ?? [];
  }

  /** The keys are destroyed, and the store has not been opened since. */
  async isErased(): Promise<boolean> {
    const file = await readKeyFile(this.slots);
    return file !== undefined && !file.keys;
  }

  async masterBy(proof: UnlockProof): Promise<Bytes> {
    for (const { kind, salt, rounds, box } of (await this.wraps()).toSorted((a, b) => a.rounds - b.rounds)) {
      const secrets =
        'typed' in proof
          ? { passphrase: proof.typed, recovery: asRecoveryKey(proof.typed), device: '' }
          : { passphrase: '', recovery: '', device: proof.device };
      const master =
        secrets[kind] && (await openUnder(await stretch(secrets[kind], fromBase64(salt), rounds), fromBase64(box)));
      if (master) return master;
    }
    throw new Error(
      'typed' in proof
        ? 'That is neither the passphrase nor the recovery key.'
        : 'This device did not give the right secret. Use the passphrase.',
    );
  }

  /** Sets the first passphrase, or with the master secret another one. Returns the master secret. */
  async setPassphrase(passphrase: string, known?: Bytes): Promise<Bytes> {
    const master = known ?? randomBytes(32);
    await this.#rewrap(master, await wrapOf('passphrase', checkedPassphrase(passphrase), master));
    return master;
  }

  /** Makes a new recovery key. Any earlier one stops working. */
  async newRecoveryKey(master: Bytes): Promise<string> {
    const key = randomRecoveryKey();
    await this.#rewrap(master, await wrapOf('recovery', key, master));
    return inGroups(key);
  }

  async setDevice(master: Bytes, device: { credential: string; secret: string } | undefined): Promise<void> {
    const wrap = device && { ...(await wrapOf('device', device.secret, master)), credential: device.credential };
    await this.#rewrite(master, (wraps) => [...wraps.filter(({ kind }) => kind !== 'device'), ...(wrap ? [wrap] : [])]);
  }

  remove(master: Bytes): Promise<void> {
    return this.#rewrite(master, () => undefined);
  }

  /** From here on nothing can be read. The rows go when the store is next opened. */
  async destroyKeys(): Promise<void> {
    await writeKeyFile(this.slots, { generation: ((await readKeyFile(this.slots))?.generation ?? 0) + 1 });
  }

  #rewrap(master: Bytes, wrap: KeyWrap): Promise<void> {
    return this.#rewrite(master, (wraps) => [...wraps.filter(({ kind }) => kind !== wrap.kind), wrap]);
  }

  async #rewrite(master: Bytes, change: (wraps: KeyWrap[]) => KeyWrap[] | undefined): Promise<void> {
    const file = await readKeyFile(this.slots);
    const keys = file && (await keysIn(file, master));
    if (!file || !keys) throw new Error('The keys to this memory could not be read. Nothing was changed.');
    const wraps = change(file.wraps ?? []);
    await writeKeyFile(this.slots, {
      generation: file.generation + 1,
      keys: wraps ? await sealUnder(master, keys) : keys,
      wraps,
    });
  }
}
