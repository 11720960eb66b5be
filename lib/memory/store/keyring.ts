import type { Bytes } from './database';
import { concatBytes, type DataKey } from './envelope';
import { pack, unpack } from './pack';

/** A small file that is overwritten in place, outside the database. It reads as empty until it is written. */
export type KeySlot = { read(): Promise<Bytes>; write(bytes: Bytes): Promise<void> };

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
  generation: number;
  dataKeys: [StoredDataKey, ...StoredDataKey[]];
  idKey: JsonWebKey;
  inboxPrivateKey: JsonWebKey;
  inboxPublicKey: Bytes;
};

export const inboxCurve: EcKeyGenParams = { name: 'ECDH', namedCurve: 'P-256' };
const aes: AesKeyGenParams = { name: 'AES-GCM', length: 256 };
const hmac: HmacKeyGenParams = { name: 'HMAC', hash: 'SHA-256' };
const checksumLength = 32;

async function checksum(bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
}

async function readSlot(slot: KeySlot): Promise<StoredKeys | undefined> {
  const bytes = await slot.read();
  const content = bytes.slice(checksumLength);
  const intact = (await checksum(content)).every((byte, at) => byte === bytes[at]);
  return intact ? unpack<StoredKeys>(content) : undefined;
}

async function generateKeys(): Promise<StoredKeys> {
  const { subtle } = crypto;
  const inbox = await subtle.generateKey(inboxCurve, true, ['deriveBits']);
  return {
    generation: 1,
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

/** Takes the newest intact slot and mends the other from it. Keys are made only for a memory that never had any. */
export async function openKeyring(slots: KeySlot[], isNew: boolean): Promise<Keyring> {
  const found = await Promise.all(slots.map(readSlot));
  const [newest] = found.filter((keys) => keys !== undefined).sort((a, b) => b.generation - a.generation);
  if (!newest && !isNew) {
    throw new Error('The key to this memory is missing or damaged, so it cannot be opened. Nothing was changed.');
  }
  const keys = newest ?? (await generateKeys());
  const content = pack(keys);
  for (const [index, slot] of slots.entries()) {
    if (found[index]?.generation !== keys.generation) await slot.write(concatBytes(await checksum(content), content));
  }
  return importKeys(keys);
}
