import { type Bytes, concatBytes } from '../core/bytes/bytes';
import { keyFrom } from '../core/bytes/key-derivation';
import type { Capture } from '../core/capture';
import type { Database } from './database';
import { type DataKey, seal, unseal } from './envelope';
import { inboxCurve } from './keyring';
import { pack, unpack } from './pack';

// An entry is a one-time P-256 public key, then an envelope under the key that it shares with the inbox's key pair.
const publicKeyLength = 65;

async function sharedKey(privateKey: CryptoKey, otherKey: Bytes, oneTimeKey: Bytes): Promise<DataKey> {
  const { subtle } = crypto;
  const other = await subtle.importKey('raw', otherKey, inboxCurve, false, []);
  const secret = await subtle.deriveBits({ name: 'ECDH', public: other }, privateKey, 256);
  return { id: 0, key: await keyFrom(secret, oneTimeKey, 'inbox') };
}

/** Stores a capture durably, using only the public key: whoever fills the inbox cannot read it. */
export async function addToInbox(database: Database, inboxKey: Bytes, capture: Capture): Promise<void> {
  const pair = await crypto.subtle.generateKey(inboxCurve, false, ['deriveBits']);
  const oneTimeKey = new Uint8Array(await crypto.subtle.exportKey('raw', pair.publicKey));
  const key = `${String(Math.floor(capture.at)).padStart(13, '0')}-${crypto.randomUUID()}`;
  const envelope = await seal(
    await sharedKey(pair.privateKey, inboxKey, oneTimeKey),
    { table: 'inbox', key },
    pack(capture),
  );
  await database.inbox.add(concatBytes(oneTimeKey, envelope), key);
}

/** When the earliest capture that waits was made. Infinity if none does. */
export async function firstTimeInInbox(database: Database): Promise<number> {
  const [key] = await database.inbox.limit(1).primaryKeys();
  return key ? Number.parseInt(key, 10) : Number.POSITIVE_INFINITY;
}

/** Undefined for a damaged entry. */
export async function readFromInbox(
  database: Database,
  privateKey: CryptoKey,
  key: string,
): Promise<Capture | undefined> {
  const entry = await database.inbox.get(key);
  if (!(entry instanceof Uint8Array)) return undefined;
  const oneTimeKey = entry.subarray(0, publicKeyLength);
  const shared = await sharedKey(privateKey, oneTimeKey, oneTimeKey).catch(() => undefined);
  const content = shared && (await unseal([shared], { table: 'inbox', key }, entry.subarray(publicKeyLength)));
  return content && unpack<Capture>(content);
}
