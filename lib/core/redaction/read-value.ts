import type { Secrecy } from './names';
import { linesFrom, matchAt, redactionMark, type SecretSpan } from './spans';
import { hasFunctionWord, isCode, isSecretValue, judgedValueLength, type ValueSetting } from './values';

/** A place where a value begins, and what is known of it from the name before it. */
export type ValuePlace = {
  at: number;
  secrecy: Secrecy;
  /** Of an unquoted value. */
  setting: ValueSetting;
  /** The name's line, up to the name. */
  before: string;
  /** What stands between the name and the value. */
  bridge: string;
};

const quotes: Record<string, string> = { '“': '”', '‘': '’', '„': '“', '«': '»', '「': '」', '<![CDATA[': ']]>' };
const opening = /(?:[bruLN@]|u8)?("""|'''|\\"|&quot;|["'`“‘„«「]|<!\[CDATA\[)|(\*\*)(?=[^\s*])/y;
const longestQuoted = 16_000;
/** Scripts that set no spaces end a value too. */
const valueCharacter = String.raw`[^\s\u3000-\u30ff\u4e00-\u9fff\uac00-\ud7af\uff00-\uffef]`;
const wordStart = new RegExp(`${valueCharacter}{1,${judgedValueLength}}`, 'y');
const wholeWord = new RegExp(`${valueCharacter}+`, 'y');
const restOfLine = /[^\n]{0,240}/y;
const opensLine = /^[\s>*#\d.•+-]*(?:(?:export|set|ENV|ARG) +)?["'`*_]*(?:\p{L}+ ){0,3}$/u;
const statement = /\b(?:const|let|var|val|final|return|function|def|if|while)\b[^"'`.]*$|[{(] ?$/;

/** Where the quotation that `open` began at `start` ends, or −1. */
function closeOf(text: string, start: number, open: string, mayWrap: boolean): number {
  const close = quotes[open] ?? open;
  for (let at = start; at < Math.min(text.length, start + longestQuoted); at++) {
    if (text.startsWith(close, at)) {
      // YAML and SQL double a quotation mark to escape it.
      if (close.length > 1 || at === start || text[at + 1] !== close) return at;
      at++;
    } else if (text[at] === '\\') at++;
    else if ((text[at] === '\n' && !mayWrap) || text.startsWith(open, at)) return -1;
  }
  return -1;
}

const isOpenIn = (line: string, quote: string): boolean => line.split(quote).length % 2 === 0;

function quoted(text: string, { at, secrecy, setting, before, bridge }: ValuePlace): SecretSpan[] | undefined {
  const match = matchAt(opening, text, at);
  if (!match) return undefined;
  const [open, start] = [match[1] ?? (match[2] as string), at + match[0].length];
  // In `ask("Password: ")`, the quotation mark ends a string.
  if (isOpenIn(before + bridge, open) && /^(?:[\s,;)+.\]}>]|$)/.test(text.slice(start, start + 1))) return [];
  const end = closeOf(text, start, open, open.length > 2 || (bridge === '=' && opensLine.test(before)));
  if (end < 0) return undefined;
  const value = text.slice(start, end);
  if (/\$\{|\{\{|#\{/.test(value) && /\}/.test(value)) return [];
  const isCodeSpan = open === '`' && isCode(value.slice(0, judgedValueLength), false);
  return !isCodeSpan && isSecretValue(value, secrecy, setting === 'loose' ? setting : 'literal')
    ? [{ start, end }]
    : [];
}

const openers: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

/** `run` up to where the syntax around the name takes over again. */
function ownPart(run: string, { before, bridge, setting }: ValuePlace): string {
  const ends = [
    before.endsWith('${') ? run.indexOf('}') : -1,
    run.search(/<\/\w|<br\b|\\n(?:[A-Z_]{2,}=|$|["'])/),
    // A connection string goes on with its next setting.
    run.search(/=[^;]*;/.test(before) ? /;(?:[A-Za-z]{3,}(?:=|$)|["']?$)/ : /;[A-Z][A-Za-z]{3,}=/),
    ...['"', "'", '`'].map((quote) => (isOpenIn(before + bridge, quote) ? run.search(`${quote}(?!\\w)`) : -1)),
  ];
  const part = run.slice(0, Math.min(run.length, ...ends.filter((end) => end >= 0)));
  if (setting === 'literal' && opensLine.test(before)) return part;
  const isPunctuation = (mark = ''): boolean =>
    mark in openers
      ? before.includes(openers[mark] as string)
      : /[,;]/.test(mark) || (mark === '.' && /\p{L}/u.test(before));
  let end = part.length;
  while (isPunctuation(part[end - 1]) && !part.endsWith(redactionMark, end)) end--;
  return part.slice(0, end);
}

/** The further words of a value with spaces, which only a line of its own can have. */
function furtherWords(rest: string): string {
  const own = rest.replace(/(?:\s+(?:#|\/\/|;|\||\(|[-–—] )|\s{2}|\t).*$/, '').trimEnd();
  const words = own.split(' ').slice(1);
  const isOther =
    /[=:\\{}"'`]|\s(?:-|\.?\/|&&|\?|\|)|[.,;?]$|,\s|^ (?:npm|npx|node|python3?|docker|psql|mysql|make|sudo)\b/;
  return words.length > 0 && !isOther.test(own) && (words.length >= 11 || !hasFunctionWord(words)) ? own : '';
}

function isExpression(run: string, rest: string, { setting, before }: ValuePlace): boolean {
  if (setting === 'literal') return /^(?:\$\(|`)|^[a-z_.]+[([]["']/.test(run);
  const isStatement = statement.test(before) || /^ (?:\|\||\?\??|[|+]|&&|=>?|as) /.test(rest);
  // A word with a number after it is a password more often than a variable.
  return isCode(run, isStatement && !/^[A-Za-z]+\d+\W*$/.test(run));
}

/** How many characters of an unquoted value are a secret. `rest` is what follows `run` on its line. */
function secretLength(run: string, rest: string, slot: ValuePlace): number {
  const { secrecy, setting, before, bridge } = slot;
  const value = ownPart(run, slot);
  if (!value || isExpression(run, rest, slot)) return 0;
  const isPlain = /^\p{L}[\p{L}'’/-]*[.,:;?!]?$/u.test(value) && !isSecretValue(value, secrecy, 'loose');
  const isSecret = isSecretValue(value, secrecy, setting);
  const isOwnLine = opensLine.test(before) && value === run && setting !== 'loose' && /[:=：]/.test(bridge);
  const phrase = value + (isOwnLine && secrecy === 'password' ? furtherWords(rest) : '');
  const mayBePhrase = isPlain ? setting === 'literal' || /^[a-z]+(?: [a-z]+){2,}$/.test(phrase) : isSecret;
  if (phrase !== value && mayBePhrase && isSecretValue(phrase, secrecy, setting)) return phrase.length;
  // A plain word with more words after it begins a sentence, and is no secret.
  const goesOn = !/^\s*(?:$|#|\/\/|\||--?[a-z]|\\$|[\p{L}_-]+[:=])/u.test(rest) || value.endsWith(':');
  return isSecret && !(isPlain && setting !== 'literal' && goesOn) ? value.length : 0;
}

function unquoted(text: string, slot: ValuePlace): SecretSpan[] {
  const { at } = slot;
  const run = matchAt(wordStart, text, at)?.[0] ?? '';
  const length = secretLength(run, matchAt(restOfLine, text, at + run.length)?.[0] ?? '', slot);
  if (length === 0) return [];
  const goesOn = run.length === judgedValueLength && length > judgedValueLength - 8;
  return [{ start: at, end: at + (goesOn ? ownPart(matchAt(wholeWord, text, at)?.[0] ?? '', slot).length : length) }];
}

const indentOf = (line: string): number => line.search(/\S|$/);

/** The lines from `start` that are indented by more than `indent`. */
export function blockAt(text: string, start: number, indent: number): SecretSpan[] {
  let span: SecretSpan | undefined;
  for (const line of linesFrom(text, start)) {
    if (line.text.trim() === '') continue;
    if (indentOf(line.text) <= indent) break;
    span = { start: span?.start ?? line.start + indentOf(line.text), end: line.start + line.text.trimEnd().length };
  }
  return span ? [span] : [];
}

function block(text: string, { at, secrecy, before }: ValuePlace): SecretSpan[] | undefined {
  const head = matchAt(/(?:[|>][+-]?\d?|<<[-~]?["']?([A-Z]{2,20})["']?) {0,8}\n/y, text, at);
  if (!head) return undefined;
  const start = at + head[0].length;
  const firstLine = matchAt(/\s{0,80}[^\n]{0,240}/y, text, start)?.[0] ?? '';
  if (!isSecretValue(firstLine, secrecy, 'literal')) return [];
  if (!head[1]) return blockAt(text, start, before.search(/[^\s-]|$/));
  const length = text.slice(start, start + longestQuoted).search(`\\s${head[1]}\\b|<<`);
  return length > 0 ? [{ start, end: start + length }] : [];
}

const listOpening = /\[\s{0,40}(?=["'])|- (?=\S)/y;
const nextItem = /["']?(?:,\s{0,40}(?=["'])| {0,8}\n {0,40}- (?=\S))/y;

/** Secrets in a list. Lists often hold the names of secrets, so an item must itself look like one. */
function list(text: string, slot: ValuePlace): SecretSpan[] | undefined {
  let head = matchAt(listOpening, text, slot.at);
  if (!head) return undefined;
  const spans: SecretSpan[] = [];
  while (head) {
    const item: ValuePlace = { ...slot, at: head.index + head[0].length, setting: 'loose', before: '', bridge: '' };
    if (matchAt(/[\w.-]{1,64}(?::\s|=[^=\s])/y, text, item.at)) break;
    const [span] = quoted(text, item) ?? unquoted(text, item);
    if (span) spans.push(span);
    head = span ? matchAt(nextItem, text, span.end) : null;
  }
  return spans;
}

/** The secret that begins at a slot, whole, or nothing if what stands there is none. */
export function secretsAt(text: string, slot: ValuePlace): SecretSpan[] {
  return block(text, slot) ?? list(text, slot) ?? quoted(text, slot) ?? unquoted(text, slot);
}
