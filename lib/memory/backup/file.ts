import * as v from 'valibot';
import {
  backupFormat,
  backupVersion,
  type Cipher,
  chunkLength,
  damagedBackup,
  headerOf,
  jsonOf,
  linesOf,
} from '../../core/backup-header';
import { type Bytes, concatBytes, fromBase64, toBase64 } from '../../core/bytes/bytes';
import { checkedPassphrase, keyFrom, randomBytes, stretch, stretchRounds } from '../../core/bytes/key-derivation';
import { asRecoveryKey } from '../../store/recovery-key';
import { BackupEntry } from './entries';

/** A key derived from a passphrase. Storing it lets backups be written without asking again. */
export type BackupSecret = { secret: string; salt: string; rounds: number; isRecoveryKey?: boolean };

const End = v.object({ type: v.literal('end'), checksum: v.string() });

const encoder = new TextEncoder();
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
  const header = JSON.stringify({ format: backupFormat, version: backupVersion, at, cipher });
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
        : damagedBackup('it was altered or cut off');
    }
  }

  return async function* (onRead) {
    let [checksum, chunk, hasEnded] = [await chained(new Uint8Array(), header), -1, false];
    for await (const stored of linesOf(file, onRead)) {
      for (const line of chunk++ < 0 ? [] : await opened(stored, chunk - 1)) {
        const json = jsonOf(line);
        if (hasEnded || json === undefined) throw damagedBackup('it was altered or cut off');
        hasEnded = v.is(End, json);
        if (v.is(End, json) && json.checksum !== toBase64(checksum)) throw damagedBackup('it was altered');
        if (hasEnded) continue;
        const entry = v.safeParse(BackupEntry, json, { abortEarly: true });
        if (!entry.success) throw damagedBackup(`an entry has a bad ${v.getDotPath(entry.issues[0]) ?? 'shape'}`);
        checksum = await chained(checksum, line);
        yield entry.output;
      }
    }
    if (!hasEnded) throw damagedBackup('it was cut off');
  };
}
