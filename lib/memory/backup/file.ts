import * as v from 'valibot';
import type { Bytes } from '../store/database';
import { concatBytes } from '../store/envelope';
import { asRecoveryKey } from '../store/recovery-key';
import {
  checkedPassphrase,
  fromBase64,
  keyFrom,
  randomBytes,
  stretch,
  stretchRounds,
  toBase64,
} from '../store/secrets';
import { BackupEntry, longestLine } from './entries';

/** A stretched passphrase. Keeping one lets backups be written without asking again. */
export type BackupSecret = { secret: string; salt: string; rounds: number; isRecoveryKey?: boolean };

const format = 'throughline-backup';
const version = 2;
const chunkLength = 1_000_000;

const Base64 = v.pipe(v.string(), v.base64());
const Header = v.object({
  format: v.literal(format),
  version: v.number(),
  cipher: v.optional(
    v.object({
      salt: Base64,
      rounds: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(stretchRounds * 10)),
      fileSalt: Base64,
      isRecoveryKey: v.optional(v.boolean()),
    }),
  ),
});
export type Cipher = v.InferOutput<typeof Header>['cipher'];
const End = v.object({ type: v.literal('end'), checksum: v.string() });

const encoder = new TextEncoder();
const damaged = (how: string): Error => new Error(`This backup is damaged: ${how}. Nothing was changed.`);

async function chained(checksum: Bytes, line: string): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', concatBytes(checksum, encoder.encode(line))));
}

/** A chunk's number is its nonce, so chunks cannot be dropped or reordered. Each file has a key of its own. */
function cipherOf(header: string, chunk: number): AesGcmParams {
  const iv = new Uint8Array(12);
  new DataView(iv.buffer).setUint32(8, chunk);
  return { name: 'AES-GCM', iv, additionalData: encoder.encode(header) };
}

export async function backupSecret(passphrase: string): Promise<BackupSecret> {
  const salt = randomBytes(16);
  return {
    secret: toBase64(await stretch(checkedPassphrase(passphrase), salt, stretchRounds)),
    salt: toBase64(salt),
    rounds: stretchRounds,
  };
}

/** The file's text, piece by piece. */
export async function* writeBackup(
  entries: AsyncIterable<BackupEntry> | BackupEntry[],
  at: number,
  lock?: BackupSecret,
): AsyncGenerator<string> {
  const fileSalt = randomBytes(32);
  const cipher = lock && {
    salt: lock.salt,
    rounds: lock.rounds,
    fileSalt: toBase64(fileSalt),
    isRecoveryKey: lock.isRecoveryKey,
  };
  const header = JSON.stringify({ format, version, at, cipher });
  const key = lock && (await keyFrom(fromBase64(lock.secret), fileSalt, 'backup'));
  let [checksum, lines, chunks] = [await chained(new Uint8Array(), header), '', 0];
  async function chunk(): Promise<string> {
    const text = lines;
    lines = '';
    return key
      ? `${toBase64(new Uint8Array(await crypto.subtle.encrypt(cipherOf(header, chunks++), key, encoder.encode(text))))}\n`
      : text;
  }
  yield `${header}\n`;
  for await (const entry of entries) {
    const line = JSON.stringify(entry);
    checksum = await chained(checksum, line);
    lines += `${line}\n`;
    if (lines.length > chunkLength) yield await chunk();
  }
  lines += `${JSON.stringify({ type: 'end', checksum: toBase64(checksum) })}\n`;
  yield await chunk();
}

/** An editor or a mail program may have added a byte-order mark, blank lines or carriage returns, or saved UTF-16. */
async function* linesOf(file: Blob, onRead: (share: number) => void): AsyncGenerator<string> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const decoder = new TextDecoder(
    first === 255 && second === 254 ? 'utf-16le' : first === 254 && second === 255 ? 'utf-16be' : 'utf-8',
  );
  let rest = '';
  for (let at = 0; at < file.size; at += chunkLength) {
    onRead(at / file.size);
    const parts = decoder
      .decode(await file.slice(at, at + chunkLength).arrayBuffer(), { stream: true })
      .split(/[\r\n]/);
    parts[0] = rest + parts[0];
    rest = parts.pop() ?? '';
    if (rest.length > longestLine) throw damaged('one of its lines is too long');
    yield* parts.map((line) => line.trim()).filter(Boolean);
  }
  if (rest.trim()) yield rest.trim();
}

function jsonOf(line: string): unknown {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson()), line);
  return result.success ? result.output : undefined;
}

async function headerOf(file: Blob): Promise<{ line: string; cipher: Cipher }> {
  const { value: line = '' } = await linesOf(file.slice(0, 4_000), () => undefined).next();
  const json = jsonOf(line);
  if (v.is(v.pick(Header, ['format', 'version']), json) && json.version > version)
    throw new Error(
      'This backup comes from a newer Throughline. Update the extension to restore it. Nothing was changed.',
    );
  if (!v.is(Header, json))
    throw new Error(file.size === 0 ? 'This file is empty.' : 'This file is not a Throughline backup.');
  return { line, cipher: json.cipher };
}

/** Nothing, unless the backup is encrypted. */
export const cipherIn = async (file: Blob): Promise<Cipher> => (await headerOf(file)).cipher;

/** Stretches what the user typed, which is slow, as the file's header asks. */
export async function secretFor(
  { salt, rounds, isRecoveryKey }: NonNullable<Cipher>,
  typed: string,
): Promise<BackupSecret> {
  const secret = await stretch(isRecoveryKey ? asRecoveryKey(typed) : typed, fromBase64(salt), rounds);
  return { secret: toBase64(secret), salt, rounds };
}

/** Reads a backup as often as needed. A pass throws at the first fault, and is to be trusted only once it has ended. */
export async function backupReader(
  file: Blob,
  known: string | BackupSecret,
): Promise<(onRead: (share: number) => void) => AsyncGenerator<BackupEntry>> {
  const { line: header, cipher } = await headerOf(file);
  const lock = typeof known === 'string' ? cipher && (await secretFor(cipher, known)) : known;
  const key = cipher && lock && (await keyFrom(fromBase64(lock.secret), fromBase64(cipher.fileSalt), 'backup'));

  async function opened(line: string, chunk: number): Promise<string[]> {
    if (!key) return [line];
    try {
      return new TextDecoder()
        .decode(await crypto.subtle.decrypt(cipherOf(header, chunk), key, fromBase64(line)))
        .trimEnd()
        .split('\n');
    } catch {
      throw chunk === 0
        ? new Error(
            `The ${cipher?.isRecoveryKey ? 'recovery key' : 'passphrase'} is wrong, or the backup is damaged. Nothing was changed.`,
          )
        : damaged('it was altered or cut off');
    }
  }

  return async function* (onRead) {
    let [checksum, chunk, hasEnded] = [await chained(new Uint8Array(), header), -1, false];
    for await (const stored of linesOf(file, onRead)) {
      for (const line of chunk++ < 0 ? [] : await opened(stored, chunk - 1)) {
        const json = jsonOf(line);
        if (hasEnded || json === undefined) throw damaged('it was altered or cut off');
        hasEnded = v.is(End, json);
        if (v.is(End, json) && json.checksum !== toBase64(checksum)) throw damaged('it was altered');
        if (hasEnded) continue;
        const entry = v.safeParse(BackupEntry, json, { abortEarly: true });
        if (!entry.success) throw damaged(`an entry has a bad ${v.getDotPath(entry.issues[0]) ?? 'shape'}`);
        checksum = await chained(checksum, line);
        yield entry.output;
      }
    }
    if (!hasEnded) throw damaged('it was cut off');
  };
}
