import * as v from 'valibot';
import { stretchRounds } from './bytes/key-derivation';

export const longestLine = 64_000_000;

export const backupFormat = 'throughline-backup';
export const backupVersion = 2;
export const chunkLength = 1_000_000;

const Base64 = v.pipe(v.string(), v.base64());
const Header = v.object({
  format: v.literal(backupFormat),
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
export const damagedBackup = (how: string): Error => new Error(`This backup is damaged: ${how}. Nothing was changed.`);

/** An editor or a mail program may have added a byte-order mark, blank lines or carriage returns, or saved UTF-16. */
export async function* linesOf(file: Blob, onRead: (share: number) => void): AsyncGenerator<string> {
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
    if (rest.length > longestLine) throw damagedBackup('one of its lines is too long');
    yield* parts.map((line) => line.trim()).filter(Boolean);
  }
  if (rest.trim()) yield rest.trim();
}

export function jsonOf(line: string): unknown {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson()), line);
  return result.success ? result.output : undefined;
}

export async function headerOf(file: Blob): Promise<{ line: string; cipher: Cipher }> {
  const { value: line = '' } = await linesOf(file.slice(0, 4_000), () => undefined).next();
  const json = jsonOf(line);
  if (v.is(v.pick(Header, ['format', 'version']), json) && json.version > backupVersion)
    throw new Error(
      'This backup comes from a newer Throughline. Update the extension to restore it. Nothing was changed.',
    );
  if (!v.is(Header, json))
    throw new Error(file.size === 0 ? 'This file is empty.' : 'This file is not a Throughline backup.');
  return { line, cipher: json.cipher };
}

/** The backup's cipher settings, or undefined if it is not encrypted. */
export const cipherIn = async (file: Blob): Promise<Cipher> => (await headerOf(file)).cipher;
