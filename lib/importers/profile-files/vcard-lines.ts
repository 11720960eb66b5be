import { encodingOf } from '../input/text';

/** `parts` are the value's components. `types` holds its parameters in lower case, such as `work` and `pref=1`. */
export type Property = { name: string; group: string; types: string; parts: string[] };

/** A card may name a charset for each line, and fold within a character, so lines are cut while they are still bytes. */
function byteTextOf(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes.subarray(0, 2));
  const plain = encoding.startsWith('utf-16')
    ? new TextEncoder().encode(new TextDecoder(encoding).decode(bytes))
    : bytes;
  return Array.from(plain, (byte) => String.fromCharCode(byte))
    .join('')
    .replaceAll('\xef\xbb\xbf', '');
}

const isQuoted = (head: string): boolean => /^[^:]*quoted-printable/i.test(head);

function unfolded(text: string): string[] {
  const lines: string[][] = [];
  for (const line of text.split(/\r*\n|\r/)) {
    const last = lines.at(-1);
    if (last?.at(-1)?.endsWith('=') && isQuoted(last[0] ?? '')) last.push((last.pop() as string).slice(0, -1), line);
    else if (last && /^[ \t]/.test(line)) last.push(line.slice(1));
    else if (line) lines.push([line]);
  }
  return lines.map((pieces) => pieces.join(''));
}

function decoded(value: string, types: string): string {
  const raw = isQuoted(types)
    ? value.replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)))
    : value;
  const bytes = Uint8Array.from(raw, (letter) => letter.charCodeAt(0));
  const charset = /charset="?([\w-]+)/.exec(types)?.[1] ?? encodingOf(Uint8Array.of(32, 32, ...bytes, 32));
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    throw new Error(`This vCard is in the character set “${charset}”, which is not known. Export it as UTF-8.`);
  }
}

function partsOf(value: string): string[] {
  const parts = [''];
  for (const [piece, escaped] of value.matchAll(/\\(.)|;|[^\\;]+/gs)) {
    if (piece === ';') parts.push('');
    else parts[parts.length - 1] += escaped?.replace(/n/i, '\n') ?? piece;
  }
  return parts.map((part) => part.trim().normalize());
}

/** Photos, keys and long notes hold no facts. */
const longestLine = 4_000;

/** The properties of each card in a file. Throws a sentence for the user if the last is cut short. */
export function cardsIn(bytes: Uint8Array): Property[][] {
  const cards: Property[][] = [];
  const open: Property[][] = [];
  for (const line of unfolded(byteTextOf(bytes)).filter(({ length }) => length <= longestLine)) {
    const [, group = '', given = '', params = '', value = ''] =
      /^(?:([\w-]+)\.)?([\w-]+)((?:;(?:"[^"]*"|[^:"])*)?):(.*)$/s.exec(line) ?? [];
    const [name, types] = [given.toUpperCase(), params.toLowerCase()];
    if (name === 'BEGIN') open.push([]);
    else if (name === 'END') cards.push(...open.splice(-1).filter(() => open.length === 0));
    else if (name) open.at(-1)?.push({ name, group, types, parts: partsOf(decoded(value, types)) });
  }
  if (open.length > 0) throw new Error('This vCard is cut short: its last card has no END:VCARD line.');
  return cards;
}
