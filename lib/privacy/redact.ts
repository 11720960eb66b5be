export const redactionMark = '[redacted]';
const maxPasses = 8;

// To stay linear, each pattern either starts only where a run of its own characters starts, or has a bounded length.
const knownTokens = new RegExp(
  `(?<![\\w-])(?:${[
    /sk-(?=[\w-]{0,80}[A-Z])(?=[\w-]{0,80}\d)[\w-]{20,}|sk-(?:or-v1-)?[a-f\d]{32,}/, // OpenAI, Anthropic and kin
    /(?:[sr]k_(?:live|test)|whsec)_[A-Za-z\d]{16,}/, // Stripe
    /gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}/,
    /(?:AKIA|ASIA)[A-Z\d]{16}(?![A-Za-z\d])/, // AWS
    /AIza[\w-]{35,}|ya29\.[\w-]{20,}|GOCSPX-[\w-]{20,}/, // Google
    /(?:xox[abeprs]|xapp)-\d[A-Za-z\d-]{10,}/, // Slack
    /(?:npm|hf|gsk|r8|shpat|dop_v1)_[A-Za-z\d]{30,}|(?:xai|pplx)-[A-Za-z\d]{40,}|pypi-AgE[\w-]{40,}/,
    /SG\.[\w-]{16,}\.[\w-]{16,}/, // SendGrid
    /\d{8,10}:AA[\w-]{30,}/, // Telegram
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w.-]*[\w-]/, // JWT
  ]
    .map((pattern) => pattern.source)
    .join('|')})`,
  'g',
);

// A key whose end was cut off is still a key, so the body is recognised by its shape and the footer is optional.
const privateKey =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\[nr]){0,80}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,120}|[A-Za-z\d+/=]{16,}|[A-Za-z\d+/=]{1,15}(?=(?:\s|\\[nr]){0,80}(?:-----END|=)))){1,2000}(?:(?:\s|\\[nr]){0,80}-----END [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----)?/g;

const passwordInAddress = /(:\/\/[^\s:/?#@[\]]{0,128}:)(?!\d{1,5}[/?#])[^\s/]{1,256}(?=@[\w[])/g;
const webhook = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]{20,}/g;
const authorization =
  /(\b[Bb]earer |\b[Aa]uthorization["']?: ?["']?(?:Basic|Token) )(?=[\w.~+/-]{0,60}[\d=]|[\w.~+/-]{1,60}[a-z][A-Z])[\w.~+/-]{16,}=*/g;
const curlUser = /(\bcurl [^\n]{0,200}?(?<= )(?:-u|--user) ["']?[\w.@-]{1,64}:)[^\s"'$<][^\s"']{0,255}/g;

const secretParameter =
  /((?:[?#;]|(?<!&)&)(?:[\w-]{0,30}(?:token|secret|password|signature|credential|api[_-]?key)|passwd|pwd|jwt|otp|sig|(?:j|php)?sess(?:ion)?[_-]?id)=)[^\s&#"'<>)[\]]+/gi;
// These names also label harmless values, such as `?code=404` and `?key=title`.
const ambiguousParameter = /([?&#](?:code|key|auth|ticket|session|sid)=)(?=[\w.~%+/=-]{0,60}\d)[\w.~%+/=-]{20,}/gi;

const secretLabel =
  /((?:password|passwd|passphrase|_pass|_pwd|secret|token|(?:api|access|secret|private|account)[_ -]?key(?:_base)?)["']? {0,3}(?:=>|[:=]) {0,3})/;
const quotedSecret = new RegExp(secretLabel.source + /(["'`])(?![$<{])([^\s"'`]{8,256})\2/.source, 'gi');
const namedSecret = new RegExp(
  secretLabel.source + /(["']?)([^\s"'`,;&<>()[\]{}]{8,256})(?![^\s"'`,;&<>)}])/.source,
  'gi',
);
/** A variable, a property or a type, as in `token = env.S3_TOKEN` and `secretKey: Uint8Array`. */
const nameInCode =
  /^\$|^[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+$|^[A-Za-z]+\d+(?:[A-Z][a-z]+)*(?:Array|Buffer|Key|String|Token)$/;
const addressOrTime = /^https?:\/\/|^\d{4}-\d\d-\d\dT\d\d:/;

const digitGroups =
  /(?<![\w/#-]|\d\.)(?:\d{14,16}|\d{4}([ \u00a0\u202f-])\d{4}\1\d{4}\1\d{4}|\d{4}([ \u00a0\u202f-])\d{6}\2\d{4,5})(?![\w-]|\.\d)/g;
const cardIssuer = /^(?:(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|6[245]\d\d|35\d\d)\d{12}|3[47]\d{13}|3[0689]\d{12})$/;
const otherNumberLabel =
  /\b(?:order|invoice|tracking|isbn|imei|serial|reference|id)\b(?: ?(?:number|no\.?|is))*\W{0,4}$|\b[A-Z]{2}\d\d $/i;

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, place) => {
    const value = Number(digit) * (place % 2 ? 2 : 1);
    return total + (value > 9 ? value - 9 : value);
  }, 0);
  return sum % 10 === 0;
}

function isCard(number: string, before: string): boolean {
  const digits = number.replace(/\D/g, '');
  return cardIssuer.test(digits) && passesLuhn(digits) && !otherNumberLabel.test(before);
}

/** Tells `password: hunter2!x` from `password: required`. */
function looksSecret(value: string): boolean {
  return /\d/.test(value) && /[A-Za-z]/.test(value) && !addressOrTime.test(value);
}

function redactAddresses(text: string, mark: string): string {
  return [passwordInAddress, webhook, secretParameter, ambiguousParameter].reduce(
    (redacted, pattern) => redacted.replace(pattern, `$1${mark}`),
    text.replace(knownTokens, mark),
  );
}

function redactOnce(text: string): string {
  return redactAddresses(text.replace(privateKey, redactionMark), redactionMark)
    .replace(authorization, `$1${redactionMark}`)
    .replace(curlUser, `$1${redactionMark}`)
    .replace(quotedSecret, (whole: string, label: string, quote: string, value: string) =>
      looksSecret(value) ? label + quote + redactionMark + quote : whole,
    )
    .replace(namedSecret, (whole: string, label: string, quote: string, value: string) =>
      looksSecret(value) && !nameInCode.test(value) ? label + quote + redactionMark : whole,
    )
    .replace(digitGroups, (number: string, _first: string, _second: string, at: number, whole: string) =>
      isCard(number, whole.slice(Math.max(0, at - 30), at)) ? redactionMark : number,
    );
}

/** Replaces keys, tokens, passwords and card numbers with a mark. Redacting twice changes nothing more. */
export function redactSecrets(text: string): string {
  // Removing one secret can expose another that was run together with it.
  let redacted = text;
  for (let pass = 0, before = ''; pass < maxPasses && redacted !== before; pass++) {
    before = redacted;
    redacted = redactOnce(before);
  }
  return redacted;
}

/** Drops the user name and password, and blanks tokens. The result is still a valid address. */
export function redactUrl(url: string): string {
  if (!URL.canParse(url)) throw new Error('The address is not valid.');
  const { protocol, host, pathname, search, hash } = new URL(url);
  const site = host ? `${protocol}//${host}` : protocol;
  return (site + redactAddresses(pathname + search + hash, 'redacted')).replace(webhook, '$1redacted');
}
