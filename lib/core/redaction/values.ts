import { isForeignName, type Secrecy, secrecyOf, wordsOfName } from './names';
import { anyOf, redactionMark, wordSet } from './spans';

/**
 * How surely a value is data. A `literal` is data by its syntax, a `bare` one could also be code or prose, and a
 * `loose` one merely follows the name.
 */
export type ValueSetting = 'literal' | 'bare' | 'loose';

/** Only this much of a value is judged. */
export const judgedValueLength = 256;

const reference = new RegExp(
  `^${anyOf(String.raw`
    \$[A-Z_][A-Z\d_]*, \$[a-z_]+\d?, \$[a-z]+(?:[A-Z][a-z]+)+, \$\d, \$env:\w+, \$\w+(?:->|\[).*, [$#%]?\{.*\}, [$#]\{.*, \{\{.*,
    \$\(.*, <.*>, <[A-Za-z _%-]*, \[[A-Za-z _.-]*\], %\w+%, %(?:\(\w+\))?[sdvq], [:@][a-z_]+, __\w+__, @\w+@, !(?:Ref|Sub|GetAtt|secret|vault|env)\b.*,
    (?:env|vault|secret|ssm|arn|file|op|keyring):.+`)}$`,
);
const standIn = new RegExp(
  anyOf(String.raw`
    ^(?:your|insert|enter|replace|paste|put|add)(?:[ _-]|(?:api|pass|secret|token|key|access|app|client|strong)),
    [ _<-]your[ _-], [ _-]here$, (?:key|token|password|secret)here$, ^change[ _-]?(?:me|this)$, placeholder, ^redacted$,
    (?:^|[ _-])(?:example|sample|dummy|fake)(?:$|[ _-]), example(?:key)?$, x{5}, ^\W*x+\W*$, [_-]x{3,}$, \*{4}, ^[#=~_-]+$, ^\*{3}, •, \.{3}$, …, ^[^\w\u0080-\uffff]{0,7}$`),
  'i',
);

/** Types, states and the words of forms and manuals. No value made of these alone is a secret. */
const ordinary = wordSet(`
  string str text varchar char bytes byte buffer array object number int integer bool boolean any unknown void never
  function func fn optional option required nullable null nil none undefined nan true false yes no on off ok na tbd todo
  empty blank unset set missing invalid valid incorrect correct wrong expired hidden masked omitted removed redacted filtered
  default auto enabled disabled include omit same origin unchanged changed encrypted hashed hash generated random strong weak
  password passwd passphrase pass pwd pw secret secrets token tokens key keys api access private auth credential credentials
  user username login email name value val input field data type description new old current confirm forgot forgotten
  reset change show hide enter my some foo bar baz abc xyz await async typeof return self this not see ask prompt
  client id app bearer basic refresh session uint secure crypto promise signing`);
const functionWords = wordSet(`
  the a an is are was were be been to of in for with and or not if it its this that you your must should will can cannot
  may at by from as on when which has have do does please
  der die das ist und muss nicht ein eine mindestens ihr le la les de du des est et doit votre un une pas el los las es y
  debe su tu para o da do um uma deve il di non het een van`);

export const hasFunctionWord = (words: string[]): boolean =>
  words.some((word) => functionWords.has(word.toLowerCase()));

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Whether letters and digits follow each other as in no word, name or version. */
export function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Za-z\d]{8,}/g) ?? [];
  return runs.some((run) => {
    const pieces = run.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
    const letters = run.replace(/\d/g, '');
    if (count(run, /\d+/g) >= 3 || (pieces.length >= 4 && run.length / pieces.length < 2.7)) return true;
    if (run.length >= 20 && run.length / pieces.length < 3.8 && count(run, /[A-Z]{2,}|\d+/g) >= 3) return true;
    return letters.length >= 12 && count(letters, /[aeiouy]/gi) < letters.length * 0.22;
  });
}

/** Letters, digits and a symbol, as sites demand of a password, and no address, escape or variable. */
export function looksLikePassword(value: string): boolean {
  const isOther = /[()[\]{}|\\,]|&\w+[;=]|%[\dA-F]{2}|@[\w-]+\.\w|@[\^~\d]\d?\.|^[$#@&*%_-]|[./]\$|#L?\d+$|\/.*[#@*]/;
  return /^(?=.*\d)(?=.*[A-Za-z]{2}).*[!#$%&*@^]/.test(value) && !isOther.test(value);
}

const place =
  /^(?:[a-z][a-z+]*:\/\/|www\.|~?\.{0,2}\/(?:[\w.@-]+\/|[a-z.]+$)|[A-Z]:\\)|^[a-z][a-z\d_.-]*:\d{2,5};?$|^[\w./-]+\.(?:pem|key|crt|pub|p12|pfx|jks|json|ya?ml|txt|env|[jt]s|py|html?|md)$/;
const measure =
  /^\d{4}-\d\d-\d\d(?:$|[T ]\d)|^[~^>=v]*\d+\.\d+\.[\dx]+(?:-[\w.]+)?$|^sha\d+(?:[:-]|$)|^[Bb]ase64[A-Za-z]*$/;

/** Prices and quantities, which follow "salt", "pepper" and "pass" in ordinary text. */
const amount = /^[~≈]?\p{Sc}?\d[\d.,]*[a-zµ%\p{Sc}]{0,5}(?:[-–/]\p{Sc}?[\d.,]*[a-zµ%\p{Sc}]{0,8}){0,2}\**$/u;

/** Markdown may escape the underscores of a name. */
const unescaped = (value: string): string => value.replaceAll('\\_', '_');

/** Whether it only stands for a secret: a variable, a template, a blank to fill in, or a word such as "required". */
export function isPlaceholder(value: string): boolean {
  if (reference.test(value) || standIn.test(value)) return true;
  if (/^[A-Z]+(?:_[A-Z]+\d?)+$/.test(value) && value.split('_').some(secrecyOf)) return true;
  return /^[A-Za-z _./|-]+[?!:]?$/.test(value) && wordsOfName(value).every((word) => ordinary.has(word));
}

/** Words joined as in a name, such as `user-settings-v2`, `keyword.operator` or `Ed25519PrivateKey`. */
function isName(value: string): boolean {
  if (/^(?:[a-z]+[.-])+\$\w?\d$/.test(value)) return true;
  if (/^[A-Za-z]+\d+(?:[A-Z][a-z]+)*(?:Array|Buffer|Key|String|Token)$/.test(value)) return true;
  if (!/^[\p{L}\p{M}\d _.:/@$'’,|*<>[\]-]+$/u.test(value) || looksRandom(value)) return false;
  const pieces = value.match(/[\p{L}\d]+/gu) ?? [];
  const isWord = (piece: string): boolean => /^(?:\p{L}+\d{0,2}\p{L}*|\d{1,3})$/u.test(piece);
  return !/\d/.test(value) || (pieces.length > 1 && pieces.every(isWord) && !/[@$*]/.test(value));
}

const isWord = (value: string): boolean => /^\p{L}[\p{L}\p{M}'’-]*[.?!]?$/u.test(value) && !looksRandom(value);

function isSentence(value: string): boolean {
  const words = value.split(/\s+/);
  // A wallet's phrase has twelve words or more, and some of those are as common as any.
  if (words.length >= 12 && words.length % 3 === 0 && words.every((word) => /^[a-z]{3,8}$/.test(word)))
    return words.includes('the') || words.includes('and');
  return (
    words.length > 1 &&
    (hasFunctionWord(words) || value.endsWith(',') || words.some((word) => secrecyOf(word) === 'password'))
  );
}

export function isSecretValue(whole: string, secrecy: Secrecy, setting: ValueSetting): boolean {
  const value = unescaped(whole.slice(0, judgedValueLength).trim());
  // An earlier rule may have taken only part of a secret.
  if (value.includes(redactionMark)) return /^\[redacted\][^\s\\]*[^\s\\.,;:)\]}"'`*]$/.test(value);
  if (secrecy === 'pin') return /^\d{3,8}$/.test(value) && (value.length > 3 || setting === 'literal');
  if (isPlaceholder(value) || measure.test(value) || isSentence(value)) return false;
  if (place.test(value) && (value.includes('://') || !looksRandom(value))) return false;
  // These scripts set no spaces between the words of a sentence.
  if (count(value, /[\u3040-\u30ff\u4e00-\u9fff\u0e00-\u0e7f]/g) > 4) return false;
  if (secrecy === 'unlikely' && /^(?=.*[a-z])(?=.*[A-Z])[^\s:/<>]{8,64}$/.test(value) && looksLikePassword(value))
    return true;
  if (secrecy === 'possible' && value.length < 24 && amount.test(value)) return false;
  if (secrecy === 'unlikely')
    return /^[\w+/=-]{20,}$/.test(value) && looksRandom(value) && !/^(?:[a-f\d]{40}|[\w]*-[a-f\d-]{27})$/.test(value);
  const isDigits = /^[\d.,_ -]+$/.test(value);
  if (secrecy === 'possible' || setting === 'loose') {
    if (isDigits) return secrecy === 'password' ? /^\d{6,}$/.test(value) : /^\d{16,}$/.test(value);
    if (value.length < (secrecy === 'password' ? 6 : 8) || /\s/.test(value) || isWord(value)) return false;
    return !isName(value) && (/\d/.test(value) || looksRandom(value) || /[!#%^&@$]./.test(value));
  }
  if (value.length < (secrecy === 'password' ? 4 : 6)) return secrecy === 'password' && /^(?=.*\d).{3}$/.test(value);
  // A label's translation, or an explanation in another language.
  if (!/[A-Za-z\d]/.test(value) || isForeignName(value) || /^(?=.*\P{ASCII})[\p{L}.。、，]* [\p{L} .]+$/u.test(value))
    return false;
  if (setting === 'literal') return true;
  return secrecy === 'password' || !isWord(value) || value.length >= 12;
}

const holders = wordSet(`
  this self process env os sys req request res response ctx context config conf cfg settings options opts params props
  args argv var local data module import window globalThis user form body credentials secrets values state`);
/** In turn: a list or an object, a regular expression, a lambda, a comment, a Markdown link, an anchor, Python's constants, and minified code. */
const notations = new RegExp(
  anyOf(String.raw`
    ^[[{(]+(?:["'\x60.]|$|[a-z_]+[,:]), ^/.*/[a-z]*[,;]?$, ^\([\w,]*\)(?:=>|$), ^/\*[*@#\s], ^\(?\[.*\](?:\(\S{8}|\[[\w-]{3,}\]),
    ^#[a-z-]+$, ^(?:None|True|False)[,)], ^[A-Za-z]+\?\.[[(], ^![01]\b, ^[^,]{1,20},\w+:[^,]+,\w+:, ^\w{1,2}\([\w,]+\),\w{3,}:,
    ^(?=.{24})(?=.*(?:[a-z\]]\??\.[a-z]{4}|"[\w./]+":))(?:[^,;({[]*[,;({[]){2}`),
);
const chain = /^[!&*@(]{0,3}([A-Za-z_$][\w$]*(?:(?:[?!]?\.|::|->)#?[A-Za-z_$][\w$]*)*)(.*)$/;

/** Whether an unquoted value is an expression or a type. `isStatement` if its line is known to be code. */
export function isCode(value: string, isStatement: boolean): boolean {
  if (notations.test(value)) return true;
  const [, path = '', rest = ''] = chain.exec(unescaped(value)) ?? [];
  if (!path || looksRandom(path)) return false;
  if (isStatement) return true;
  const parts = path.split(/[?!]?\.|::|->/);
  const isHeld = parts.length > 1 && holders.has(parts[0] as string);
  const isWordy =
    isHeld || !/\d(?![A-Z_])|.\$/.test(path.replace(/(?:sha|md|base|utf|uuid|int|argon|pbkdf|oauth)\d+/gi, ''));
  if (/^[([<](?:$|[rbf]?["'`]|-\d$|[)\]{$])/.test(rest)) return true;
  if (
    /^[([]/.test(rest) &&
    isWordy &&
    (isHeld || /^[a-z]+(?:[A-Z._][a-z]{2,})+$|^[A-Z][a-z]+\.[a-z]+$/.test(path)) &&
    /^.[a-z\d]\w*(?:$|[.,()[\]])/.test(rest)
  )
    return true;
  if (
    isWordy &&
    /^(?:\([\w.,=()[\]]*[),]|\[[\w.]+\]|<[\w.,<>[\]]+[>,])[,;)]*$|^(?:\([\w.]*\))?[.(][a-z_]+[(.]/.test(rest)
  )
    return true;
  if (isWordy && /^(?:[?!]?[,;)}\]]+(?:$|[\w$]+[:=(.]|["'`{])|\|\||\?\?|&&)/.test(rest)) return true;
  if (!/^[,;)}\]!]*$/.test(rest)) return false;
  const last = parts.at(-1) as string;
  if (parts.length > 1) return isHeld || secrecyOf(last) !== undefined || isPlaceholder(last);
  return isWordy && /^_*[a-z]+(?:[A-Z][a-z]+|_[a-z]+)+$/.test(path) && secrecyOf(path) !== undefined;
}
