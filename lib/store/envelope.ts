import { type Bytes, concatBytes } from '../core/bytes/bytes';
import type { TableKeys, TableName } from './database';

// An envelope is: version (1 byte), key id (2), nonce (12), AES-256-GCM ciphertext and tag.
const version = 1;
const nonceAt = 3;
const headerLength = 15;

export type DataKey = { id: number; key: CryptoKey };
export type RowAddress = { table: TableName; key: TableKeys[TableName] };

/** Authenticating the address keeps an envelope from being opened in any other row. */
function cipher(header: Bytes, { table, key }: RowAddress): AesGcmParams {
  const bound = JSON.stringify([...header.subarray(0, nonceAt), table, key]);
  return {
    name: 'AES-GCM',
    iv: header.subarray(nonceAt, headerLength),
    additionalData: new TextEncoder().encode(bound),
  };
}

export async function seal({ id, key }: DataKey, address: RowAddress, content: Bytes): Promise<Bytes> {
  const header = crypto.getRandomValues(new Uint8Array(headerLength));
  header.set([version, id >> 8, id & 255]);
  return concatBytes(header, new Uint8Array(await crypto.subtle.encrypt(cipher(header, address), key, content)));
}

/** Undefined when the envelope was altered, moved, or sealed under a key that is not among `keys`. */
export async function unseal(keys: DataKey[], address: RowAddress, envelope: unknown): Promise<Bytes | undefined> {
  if (!(envelope instanceof Uint8Array) || envelope[0] !== version) return undefined;
  const bytes = envelope as Bytes;
  const found = keys.find(({ id }) => id >> 8 === bytes[1] && (id & 255) === bytes[2]);
  if (!found) return undefined;
  try {
    return new Uint8Array(await crypto.subtle.decrypt(cipher(bytes, address), found.key, bytes.subarray(headerLength)));
  } catch {
    return undefined;
  }
}
