import * as v from 'valibot';
import { type Bytes, concatBytes, fromBase64, toHex } from '../../core/bytes/bytes';
import { keyFrom, randomBytes } from '../../core/bytes/key-derivation';
import { DeviceId, SyncChange } from './change';

/** A bucket or a folder. What it throws is a sentence for the user. */
export type SyncStorage = {
  /** The size of each file whose name begins with `prefix`. */
  list(prefix: string): Promise<Map<string, number>>;
  read(name: string): Promise<Bytes | undefined>;
  write(name: string, bytes: Bytes): Promise<void>;
  remove(name: string): Promise<void>;
  /** For storage that keeps old versions: permanently deletes those of the files whose names begin with `prefix`. */
  purge?(prefix: string): Promise<void>;
};

const Numbers = v.array(v.pipe(v.number(), v.safeInteger()));

/**
 * A device's index of its log, and the only file that it overwrites. It lists a part only once that is fully written.
 */
const DeviceHead = v.object({
  device: DeviceId,
  name: v.string(),
  at: v.number(),
  turn: v.number(),
  parts: Numbers,
  /** The parts of other devices that it found altered. */
  wants: v.record(DeviceId, Numbers),
});
export type DeviceHead = v.InferOutput<typeof DeviceHead>;

const Part = v.object({ changes: v.array(SyncChange) });

export type FileFault = 'missing' | 'altered' | 'newer';

const format = 'throughline-sync';
const version = 2;
const nonceLength = 12;
/** Larger files are treated as altered, and not downloaded. */
const largestFile = 64_000_000;

const encoder = new TextEncoder();

export const newDeviceId = (): string => toHex(randomBytes(8));

async function through(bytes: BufferSource, stream: CompressionStream | DecompressionStream): Promise<Bytes> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

async function macOf(key: CryptoKey, text: string): Promise<string> {
  return toHex(new Uint8Array(await crypto.subtle.sign('HMAC', key, encoder.encode(text))));
}

/**
 * One memory's encrypted files in a bucket or folder. Without the secret, neither their content nor their role can be
 * told.
 */
export class SyncFiles {
  private constructor(
    readonly place: SyncStorage,
    private readonly sealKey: CryptoKey,
    private readonly nameKey: CryptoKey,
    private readonly prefix: string,
  ) {}

  static async open(place: SyncStorage, secret: string): Promise<SyncFiles> {
    const sealKey = await keyFrom(fromBase64(secret), new Uint8Array(), 'sync');
    const nameKey = await crypto.subtle.deriveKey(
      { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info: encoder.encode('throughline sync names') },
      await crypto.subtle.importKey('raw', fromBase64(secret), 'HKDF', false, ['deriveKey']),
      { name: 'HMAC', hash: 'SHA-256', length: 256 },
      false,
      ['sign'],
    );
    return new SyncFiles(place, sealKey, nameKey, (await macOf(nameKey, 'prefix')).slice(0, 8));
  }

  list(): Promise<Map<string, number>> {
    return this.place.list(this.prefix);
  }

  async purge(): Promise<void> {
    await this.place.purge?.(this.prefix);
  }

  async headName(device: string): Promise<string> {
    return `${this.prefix}${device}${(await macOf(this.nameKey, `head ${device}`)).slice(0, 16)}`;
  }

  async partName(device: string, part: number): Promise<string> {
    return `${this.prefix}${(await macOf(this.nameKey, `part ${device} ${part}`)).slice(0, 32)}`;
  }

  /** The devices whose heads are among `names`. */
  async devicesIn(names: Iterable<string>): Promise<string[]> {
    const devices = await Promise.all(
      Array.from(names, async (name) => {
        const device = name.slice(this.prefix.length, this.prefix.length + 16);
        return name === (await this.headName(device)) ? [device] : [];
      }),
    );
    return devices.flat();
  }

  /** Returns the file's size. */
  async #write(name: string, content: object): Promise<number> {
    const text = encoder.encode(JSON.stringify({ format, version, ...content }));
    const iv = randomBytes(nonceLength);
    const cipher = { name: 'AES-GCM', iv, additionalData: encoder.encode(name) };
    const sealed = await crypto.subtle.encrypt(
      cipher,
      this.sealKey,
      await through(text, new CompressionStream('gzip')),
    );
    await this.place.write(name, concatBytes(iv, new Uint8Array(sealed)));
    return nonceLength + sealed.byteLength;
  }

  async #read<Content>(
    name: string,
    schema: v.GenericSchema<unknown, Content>,
    size = 0,
  ): Promise<Content | FileFault> {
    if (size > largestFile) return 'altered';
    const bytes = await this.place.read(name);
    if (!bytes) return 'missing';
    const cipher = { name: 'AES-GCM', iv: bytes.subarray(0, nonceLength), additionalData: encoder.encode(name) };
    const packed = await crypto.subtle
      .decrypt(cipher, this.sealKey, bytes.subarray(nonceLength))
      .catch(() => undefined);
    if (!packed) return 'altered';
    const json = JSON.parse(new TextDecoder().decode(await through(packed, new DecompressionStream('gzip'))));
    // The file decrypted, so anything that this version cannot parse was written by a later one.
    const content = v.safeParse(schema, json, { abortEarly: true });
    return content.success && json.version <= version ? content.output : 'newer';
  }

  async readHead(device: string, sizes: Map<string, number>): Promise<DeviceHead | FileFault> {
    const name = await this.headName(device);
    return this.#read(name, DeviceHead, sizes.get(name));
  }

  async readPart(
    device: string,
    part: number,
    sizes: Map<string, number>,
  ): Promise<{ changes: SyncChange[] } | FileFault> {
    const name = await this.partName(device, part);
    return this.#read(name, Part, sizes.get(name));
  }

  async writeHead(head: DeviceHead): Promise<void> {
    await this.#write(await this.headName(head.device), head);
  }

  async writePart(device: string, part: number, changes: SyncChange[]): Promise<number> {
    return this.#write(await this.partName(device, part), { changes });
  }
}
