import { type Bytes, concatBytes } from '../core/bytes/bytes';
import { pack, unpack } from './pack';

/** A small file that is overwritten in place, outside the database. It reads as empty until it is written. */
export type KeySlot = { read(): Promise<Bytes>; write(bytes: Bytes): Promise<void> };

/** The master secret, sealed in `box` under a passphrase, a recovery key or a device's secret. */
export type KeyWrap = {
  kind: 'passphrase' | 'recovery' | 'device';
  salt: string;
  rounds: number;
  box: string;
  credential?: string;
};

/** `keys` are packed. With `wraps` they are also sealed under the master secret. Without keys, the memory is to be erased. */
export type KeyFile = { generation: number; keys?: Bytes; wraps?: KeyWrap[] };

const checksumLength = 32;
/** Key files are padded to this length, so that each write overwrites all of the previous one. */
const fileLength = 4_096;

async function checksum(bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
}

async function readSlot(slot: KeySlot): Promise<KeyFile | undefined> {
  const bytes = await slot.read();
  const content = bytes.slice(checksumLength);
  const intact = (await checksum(content)).every((byte, at) => byte === bytes[at]);
  return intact ? unpack<KeyFile>(content) : undefined;
}

/** Writes one slot after the other, so that a crash leaves at least one intact. */
export async function writeKeyFile(slots: KeySlot[], file: KeyFile): Promise<void> {
  const packed = pack(file);
  const content = concatBytes(packed, new Uint8Array(Math.max(0, fileLength - checksumLength - packed.length)));
  for (const slot of slots) await slot.write(concatBytes(await checksum(content), content));
}

/** Takes the newest intact slot, and mends the other from it. */
export async function readKeyFile(slots: KeySlot[]): Promise<KeyFile | undefined> {
  const found = await Promise.all(slots.map(readSlot));
  const [newest] = found.filter((file) => file !== undefined).sort((a, b) => b.generation - a.generation);
  if (newest)
    await writeKeyFile(
      slots.filter((_, at) => found[at]?.generation !== newest.generation),
      newest,
    );
  return newest;
}
