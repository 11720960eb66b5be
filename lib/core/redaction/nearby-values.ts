import { isDescribing, type Secrecy } from './names';
import { blockAt } from './read-value';
import { matchAt, type SecretSpan } from './spans';
import { hasFunctionWord, isCode, isSecretValue, looksLikePassword, looksRandom } from './values';

/** A whole value, and the name that it has of its own, if any. */
type NearbyValue = SecretSpan & { value: string; name?: string };

const reach = 300;
const blockReach = 1_200;

/** In turn: a quoted value, an element's text, and a word without the names that lead to it. */
const wholeValue =
  /(["'`])([^\s"'`]{8,200})\1|>([^\s<>]{8,200})(?=<\/)|(?<=[\s:=])(?![\w./@-]{0,40}(?::|=[^=\s]))([^\s"'`<>]{7,199}[^\s"'`<>,;])(?=[,;]?(?:\s|$))/dg;
const ownName = /(?<![\w-])([\w-]{1,40})["']? {0,20}[:=] {0,20}["'`]?$/;
/** Under these names, a record holds the value of whatever it is about. */
const valueName = /^(?:\w*value|default|data|body|content|\w*string)$/i;
const loginCue =
  /(?<![a-z])(?:user(?:name)?|login|root|admin|account|connect(?:ion)?|community)(?![a-z])|@[\w.-]{4,64}(?=:)/gi;

function fieldsIn(text: string, { start, end }: SecretSpan): NearbyValue[] {
  const part = text.slice(start, end);
  if (!/\d/.test(part)) return [];
  return [...part.matchAll(wholeValue)].flatMap(({ indices = [] }) => {
    const [from, to] = indices.slice(2).find(Boolean) as [number, number];
    if (to === part.length && /\S/.test(text[end] ?? '')) return [];
    const name = ownName.exec(part.slice(Math.max(0, from - 60), from))?.[1];
    return name && isDescribing(name)
      ? []
      : [{ start: start + from, end: start + to, value: part.slice(from, to), name }];
  });
}

/** Whether it looks like a generated password. */
const looksGenerated = (value: string): boolean =>
  /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[A-Za-z\d]{8,19}$/.test(value) && looksRandom(value);

function looksLikeSecret(value: string, secrecy: Secrecy): boolean {
  if (!isSecretValue(value, 'possible', 'loose') || isCode(value, false)) return false;
  if (secrecy !== 'possible' && looksGenerated(value)) return true;
  return looksLikePassword(value) || (isSecretValue(value, 'unlikely', 'loose') && !/[/-].*[/-].*[/-]/.test(value));
}

/** The rest of the line, up to where it turns into a sentence. */
function restOfLine(text: string, at: number): SecretSpan {
  const line = matchAt(/[^\n]{0,300}/y, text, at)?.[0] ?? '';
  const joints = [...line.matchAll(/(?<= )[A-Za-z]+(?= )/g)].filter(([word]) => hasFunctionWord([word]));
  return { start: at, end: at + (joints[1]?.index ?? line.length) };
}

/** What a name heads: the lines indented under it, or an object. */
function blockOf(text: string, at: number, indent: number): SecretSpan | undefined {
  const object = matchAt(/["']? ?[:=] ?\{[^{}]{0,1200}/y, text, at)?.[0];
  if (object) return { start: at, end: at + object.length };
  const head = matchAt(/["']?: {0,8}\n/y, text, at)?.[0];
  const [lines] = head ? blockAt(text.slice(at, at + blockReach), head.length, indent) : [];
  return lines && { start: at + lines.start, end: at + lines.end };
}

/** The field named "value", or the like, of the record that a name stands in. */
function recordValue(text: string, at: number): NearbyValue[] {
  const record = text.slice(at, at + reach);
  const length = record.search(/\n\s*(?:\n|- |name\b)|[}\]]|\/>|$/);
  return fieldsIn(text, { start: at, end: at + length })
    .filter(({ name = '' }) => valueName.test(name))
    .slice(0, 1);
}

/**
 * For a syntax that is not known: the values near a secret's name, which ends at `at`, that could hardly be anything else.
 * `indent` is that of the name's line.
 */
export function secretsNear(text: string, at: number, secrecy: Secrecy, indent: number): SecretSpan[] {
  const block = blockOf(text, at, indent);
  const fields = block ? fieldsIn(text, block) : [...fieldsIn(text, restOfLine(text, at)), ...recordValue(text, at)];
  const secrets = fields.filter(({ value }) => looksLikeSecret(value, secrecy));
  return secrets.slice(0, block ? undefined : 1).map(({ start, end }) => ({ start, end }));
}

/** A password without a name follows its user's, as in `connect("db", "root", "…")` and `ana / …`. */
export function passwordsAfterUsers(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (let cue = matchAt(loginCue, text, 0); cue; ) {
    const line = restOfLine(text, cue.index + cue[0].length);
    for (const { start, end, value, name } of fieldsIn(text, line)) {
      const isUser =
        /^(?:user|login|account)/i.test(cue[0]) && /^["']? ?[:=] ?["']?$/.test(text.slice(line.start, start));
      const isStrong =
        /^(?=.*[a-z]).*[A-Z]/.test(value) && (looksLikePassword(value) || (!name && looksGenerated(value)));
      if (isStrong && !isUser && looksLikeSecret(value, 'password')) spans.push({ start, end });
    }
    cue = matchAt(loginCue, text, Math.max(line.start, line.end - reach / 3));
  }
  return spans;
}
