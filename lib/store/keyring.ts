import type { Bytes } from '../core/bytes/bytes';
import type { DataKey } from './envelope';
import { type KeySlot, readKeyFile, writeKeyFile } from './key-files';
import { keysIn } from './lock';
import { pack, unpack } from './pack';

export type Keyring = {
  /** The first one seals; all of them open. */
  dataKeys: [DataKey, ...DataKey[]];
  /** Makes row ids. It never rotates. */
  idKey: CryptoKey;
  inboxPrivateKey: CryptoKey;
  inboxPublicKey: Bytes;
};

type StoredDataKey = { id: number; key: JsonWebKey };
type StoredKeys = {
  dataKeys: [StoredDataKey, ...StoredDataKey[]];
  idKey: JsonWebKey;
  inboxPrivateKey: JsonWebKey;
  inboxPublicKey: Bytes;
};

export const inboxCurve: EcKeyGenParams = { name: 'ECDH', namedCurve: 'P-256' };
const aes: AesKeyGenParams = { name: 'AES-GCM', length: 256 };
const hmac: HmacKeyGenParams = { name: 'HMAC', hash: 'SHA-256' };

async function generateKeys(): Promise<StoredKeys> {
  const { subtle } = crypto;
  const inbox = await subtle.generateKey(inboxCurve, true, ['deriveBits']);
  return {
    dataKeys: [
      { id: 1, key: await subtle.exportKey('jwk', await subtle.generateKey(aes, true, ['encrypt', 'decrypt'])) },
    ],
    idKey: await subtle.exportKey('jwk', await subtle.generateKey(hmac, true, ['sign'])),
    inboxPrivateKey: await subtle.exportKey('jwk', inbox.privateKey),
    inboxPublicKey: new Uint8Array(await subtle.exportKey('raw', inbox.publicKey)),
  };
}

async function importKeys(stored: StoredKeys): Promise<Keyring> {
  const { subtle } = crypto;
  const dataKeys = stored.dataKeys.map(async ({ id, key }) => ({
    id,
    key: await subtle.importKey('jwk', key, aes, false, ['encrypt', 'decrypt']),
  }));
  return {
    dataKeys: (await Promise.all(dataKeys)) as Keyring['dataKeys'],
    idKey: await subtle.importKey('jwk', stored.idKey, hmac, false, ['sign']),
    inboxPrivateKey: await subtle.importKey('jwk', stored.inboxPrivateKey, inboxCurve, false, ['deriveBits']),
    inboxPublicKey: stored.inboxPublicKey.slice(),
  };
}

/** Keys are made only for a memory that has no rows. `master` is needed where there is a passphrase. */
export async function openKeyring(slots: KeySlot[], isEmpty: boolean, master?: Bytes): Promise<Keyring> {
  const file = await readKeyFile(slots);
  if (!file?.keys && isEmpty) {
    const made = await generateKeys();
    await writeKeyFile(slots, { generation: (file?.generation ?? 0) + 1, keys: pack(made) });
    return importKeys(made);
  }
  const keys = file && (await keysIn(file, master));
  if (keys) return importKeys(unpack(keys));
  if (file?.wraps) throw new Error('Your memory is locked.');
  throw new Error('The key to this memory is missing or damaged, so it cannot be opened. Nothing was changed.');
}
