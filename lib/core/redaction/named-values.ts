import { nameCue, type Secrecy, secrecyOf } from './names';
import { secretsNear } from './nearby-values';
import { secretsAt, type ValuePlace } from './read-value';
import { matchAt, type SecretSpan } from './spans';
import { hasFunctionWord, isSecretValue, type ValueSetting } from './values';

/** One way in which a name is connected to its value, such as `=` or `: `. */
type NameToValueSyntax = {
  pattern: RegExp;
  setting: ValueSetting;
  /** What the line must end in before the name. */
  after?: RegExp;
  /** What the name must be like. */
  name?: RegExp;
  /** The value is an element's text. */
  isContent?: true;
};

const sticky = (...parts: RegExp[]): RegExp => new RegExp(parts.map(({ source }) => source).join(''), 'iuy');

/** Quotation marks, brackets and emphasis that close around a name, and a remark such as "(staging)". */
const closing = /(?:\\?["'`”*\]]){0,3}(?: ?[(（][^()（）\n]{1,30}[)）]\*{0,2})?/u;
/** "for the staging database", in a label. */
const labelTail =
  /(?: (?:for|to|of|für|pour|de|del|do|da|para|di|от|для)(?: [\p{L}\d.@'’-]{1,30}){1,4}| [\p{L}\d]{1,12})?/u;
const gap = /[ \t\u00a0]{0,40}/u;
const colon = /[:：](?!:|\/\/)(?:\*\*|__|\*(?= )|<\/(?:b|strong)>)?/u;
const aloneOnLine = /(?=\S{1,400}[ \t]{0,8}(?:\n|$))/u;
const lineStart = /^[\s>*#•-]*(?:\p{L}+ ){0,2}$/u;
const constant = /^[^\p{Ll}]+$/u;

/** The first that matches is used. */
const syntaxes: NameToValueSyntax[] = [
  // A name and a value as two fields, as in Kubernetes, CloudFormation, .NET, Spring, Terraform and property lists.
  {
    after: /(?:name|key)\\?["']?\s*[:= ]\s*\\?["']?$/i,
    pattern: sticky(/\\?["']?[\s,]{1,40}(?:--)?\\?["']?(?:parameter)?value\\?["']?(?: ?[:=] ?| )/u),
    setting: 'literal',
  },
  {
    after: /<(?:name|key)>$/i,
    pattern: sticky(/<\/\w+>\s{0,40}<(?:value|string)>/u),
    setting: 'literal',
    isContent: true,
  },
  {
    after: /<\w[^<>]* (?:name|key|id)=["']$/i,
    pattern: sticky(/["'][^<>\n]{0,80}?\s(?:value|content)=(?=["'])/u),
    setting: 'literal',
  },
  {
    after: /<(?!h\d|a |div|span|label|p |li|td|th|section|button)\w[^<>]* (?:name|key)=["']$|<(?:\w+:)?$/i,
    pattern: sticky(/["']?(?: [^<>\n]{0,80})?>(?:\s{0,40}<value>)?/u),
    setting: 'literal',
    isContent: true,
  },
  { after: /variable "$/, pattern: sticky(/" \{[^{}]{0,200}?\sdefault {0,20}= /u), setting: 'bare' },
  // Code: a typed declaration, a pair of arguments, a setter.
  {
    pattern: sticky(/(?:: ?&?| (?:as )?)(?:string|str|text|(?:secret|const )str|bytes)\??(?:\(\d+\))? :?= ?/u),
    setting: 'bare',
  },
  { pattern: sticky(/\[\d{0,4}\] ?= ?(?=")/u), setting: 'bare' },
  { after: /\w\(\s*["']$/, pattern: sticky(/["'], {0,20}(?=(["'])[^\n]{1,200}?\1 ?\))/u), setting: 'bare' },
  {
    name: /(?:\.|set|with)(?:api_?key|pass\w+|\w*secret\w*|\w*token)$/i,
    pattern: sticky(/\((?=["'][^\n]{1,200}?["']\))/u),
    setting: 'bare',
  },
  // What to use if a variable is not set.
  { after: /\$\{$/, pattern: sticky(/:[-=]?(?![?+])/u), setting: 'literal' },
  { after: /[.["'(]$/, pattern: sticky(/["']?[\])]? (?:\|\||\?\?|\?:|or) (?=["'])/u), setting: 'bare' },
  // Environment files, shells and flags.
  { name: constant, pattern: sticky(/=(?![=\s])/u), setting: 'literal' },
  { name: /^-/, pattern: sticky(/=(?![=\s])/u), setting: 'literal' },
  {
    after: /^\s*$|;\s?$|(?:-e|--env|export|^\s*-) ["']?$|--from-literal=["']?$/,
    pattern: sticky(
      /=(?![=\s>])(?![^\n]{0,200}(?:[,()]|\):)\s*(?:\n|$))(?![a-z_]+\.[\w.]*(?:pass|secret|key|token|env))/u,
    ),
    setting: 'literal',
  },
  {
    after:
      /(?:\bENV|\bsetx|\bset -\w+|\bsetenv|SetEnv|#define|(?:config|configure|secrets?) set|git config(?: --\w+)?) +$/,
    pattern: sticky(/ {1,20}(?:(?:--body|-b) )?(?![=:-])(?=\S+[ \t]*(?:\n|$)|["'])/u),
    setting: 'literal',
  },
  { after: /\S $/, name: /^--?[a-z]/i, pattern: sticky(/ (?![-=:|[])/u), setting: 'bare' },
  {
    after: /\b(?:login|machine) \S+\s+$/,
    name: /^password$/,
    pattern: sticky(/ {1,20}(?=\S+(?:[ \t]*(?:\n|$)| (?:login|account|machine) ))/u),
    setting: 'literal',
  },
  // Assignments and labels.
  { pattern: sticky(closing, gap, /(?::=|=>|<-|[?+]?=(?![=~>]))/u, gap, /(?=\S)/u), setting: 'bare' },
  { pattern: sticky(closing, gap, colon, gap, /(?=\S)/u), setting: 'bare' },
  { name: /^\p{L}+$/u, pattern: sticky(labelTail, closing, gap, colon, gap, /(?=\S)/u), setting: 'loose' },
  // A value on the line below, as a page's list of terms is read.
  {
    pattern: sticky(
      closing,
      / ?[:=：]\*{0,2}[ \t]{0,8}\n\s{0,40}/u,
      /(?:```\w{0,10}\n)?(?=- |["']|\S{1,400}[ \t]{0,8}(?:\n|$))(?![\w.-]{1,64}[:=(])/u,
    ),
    setting: 'loose',
  },
  {
    after: lineStart,
    pattern: sticky(closing, /[ \t]{0,8}\n\s{0,8}/u, aloneOnLine, /(?![\w.-]{1,64}[:=(])/u),
    setting: 'loose',
  },
  // Directives, as in Redis, netrc, Gradle and SQL.
  {
    name: /^(?:requirepass|masterauth|rootpw|bindpw)$/,
    after: /^\s*$/,
    pattern: sticky(gap, aloneOnLine),
    setting: 'literal',
  },
  {
    after: /^\s+$|\b(?:WITH|ENCRYPTED|LOGIN|(?:USER|ROLE) \S+) $/i,
    pattern: sticky(/ {1,20}(?=["'])/u),
    setting: 'bare',
  },
  {
    after: lineStart,
    pattern: sticky(closing, /[ \t]{1,40}(?:(?:->|[-–—→]) )?/u, /(?=\S{1,400}[ \t]{0,8}(?:\n|$)|["'])/u),
    setting: 'loose',
  },
];

const nameEnd = /[\p{L}\p{M}\d_-]{0,48}(?:\.[\w-]{1,24}){0,3}/uy;
const nameStart = /[\p{L}\p{M}\d_.-]/u;
const longestName = 80;
const lineLookedAt = 160;
/** Matches when prose follows the cue word, so that no syntax needs to be tried. */
const proseAhead = /[,.;!?)]?(?: \p{Ll}+){5}[ ,.]|[.;!?]\s|[,)]\s(?![^\n]{0,80}["'])/uy;

/** The secrecy of a name. A plain word is judged with the word before it: "API key" against "primary key". */
function secrecyIn(before: string, name: string): Secrecy | undefined {
  const previous = /^\p{L}+$/u.test(name) ? /(?:^|[^\p{L}])(\p{L}{1,20} )$/u.exec(before.slice(-23))?.[1] : undefined;
  return secrecyOf((previous ?? '') + name);
}

function contentAt(text: string, { at, secrecy }: ValuePlace): SecretSpan[] {
  const match = matchAt(/(\s{0,40}(?:<!\[CDATA\[)?)((?:[^<]|<(?![/\w!])){1,8000}?)(?:\]\]>)?\s{0,40}<\//y, text, at);
  const [, lead = '', value = ''] = match ?? [];
  if (!isSecretValue(value, secrecy, 'literal')) return [];
  return [{ start: at + lead.length, end: at + lead.length + value.length }];
}

function secretsNamedBy(text: string, { start, end }: SecretSpan): SecretSpan[] {
  if (matchAt(proseAhead, text, end)) return [];
  const name = text.slice(start, end);
  const line = text.slice(Math.max(0, start - lineLookedAt), start);
  const before = line.slice(line.lastIndexOf('\n') + 1);
  // The parameters of an address end at `&`, and its user's name may be "token".
  if (/[^\s&][?&]$|:\/\/$/.test(before) && !/^\w+\.|^_/.test(name)) return [];
  const secrecy = secrecyIn(before, name);
  if (!secrecy) return [];
  const nearby = (): SecretSpan[] =>
    secrecy === 'unlikely' || secrecy === 'pin' ? [] : secretsNear(text, end, secrecy, before.search(/[^\s-]|$/));
  for (const { pattern, setting, after, name: shape, isContent } of syntaxes) {
    const bridge = matchAt(pattern, text, end)?.[0];
    if (!bridge || shape?.test(name) === false || after?.test(before) === false) continue;
    // "Set a new password: click here" ends in a colon, but is no label.
    const isProse =
      setting === 'bare' &&
      /^\p{L}+$/u.test(name) &&
      /^\W*[:：]/.test(bridge) &&
      hasFunctionWord(before.split(' ').slice(-4)) &&
      !matchAt(/\S+[ \t]*(?:\n|$)|["'`]/y, text, end + bridge.length);
    const slot: ValuePlace = { at: end + bridge.length, secrecy, setting: isProse ? 'loose' : setting, before, bridge };
    const found = isContent ? contentAt(text, slot) : secretsAt(text, slot);
    const hasOwnValue = slot.setting !== 'loose' && !isContent && text[slot.at] !== '{';
    return found.length > 0 || hasOwnValue ? found : nearby();
  }
  return nearby();
}

/** The values that a name or a label before them shows to be secret. */
export function namedValues(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (let cue = matchAt(nameCue, text, 0); cue; ) {
    let start = cue.index;
    while (start > 0 && cue.index - start < longestName && nameStart.test(text[start - 1] as string)) start--;
    const stem = cue.index + cue[0].length;
    const end = stem + (matchAt(nameEnd, text, stem)?.[0].length ?? 0);
    const found = secretsNamedBy(text, { start, end });
    for (const span of found) spans.push(span);
    cue = matchAt(nameCue, text, found.at(-1)?.end ?? end);
  }
  return spans;
}
