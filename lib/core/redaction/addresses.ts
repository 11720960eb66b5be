import { secrecyOf } from './names';
import { endOf, matchAt, type SecretSpan } from './spans';
import { isPlaceholder, isSecretValue, judgedValueLength, looksRandom } from './values';

/** People paste passwords unescaped, so one reaches to the last `@` before the host. */
const passwordsInAddresses = [
  /:\/\/[^\s:/?#[\]]{0,128}:(?!\d{1,5}(?:[/?#,"')\]]|$))((?:(?!:\/\/)\S){1,256}?)(?=@[\w[$<{][^\s@/]{0,255}(?:[\s/]|$))/g,
  /(?<![\w.-])[\w.-]{1,64}:(\S{1,128})(?=@(?:tcp|unix)\()/g,
  /\bjdbc:oracle:\w{1,8}:\w{1,64}\/([^\s@]{1,128})(?=@)/g,
];
const tokenAsUser = /:\/\/([\w-]{20,256})(?=(?::|:x-oauth-basic)?@\w)/g;
const webhook =
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api\/webhooks|webhook\.office\.com\/webhookb2|hooks\.zapier\.com\/hooks\/catch|open-apis\/bot\/v2\/hook)\/([\w/@-]{12,})/g;

const parameter = /(?:[?#;]|(?<!&)&)([\w.-]{1,48})=(?!=)/g;
const parameterValue = /[^\s&#"'`<>)[\]]*/y;
/** A password that was typed into an address may hold `#`. */
const restOfPassword = /#(?![\w-]{0,48}[=/])[^\s&"'`<>)[\]]{1,64}/y;
const secretParameter =
  /(?:token|secret|password|signature|credential|api[_-]?key)$|^(?:passwd|pwd|jwt|otp|sig|(?:j|php)?sess(?:ion)?[_-]?id)$/i;
/** These names also label harmless values, such as `?code=404` and `?key=title`. */
const ambiguousParameter = /^(?:code|key|auth|ticket|session|sid)$/i;

function isSecretParameter(name: string, value: string): boolean {
  if (value.length > 3 && isPlaceholder(value)) return false;
  if (secretParameter.test(name)) return true;
  if (ambiguousParameter.test(name)) return /^(?=.*\d)(?!(?:[^%]*%){7})[\w.~%+/=-]{20}/.test(value);
  const secrecy = secrecyOf(name);
  return secrecy !== undefined && isSecretValue(value, secrecy, 'literal');
}

function parameters(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  let [readTo, taken] = [0, 0];
  for (const { index, 0: head, 1: name = '' } of text.matchAll(parameter)) {
    const start = index + head.length;
    // After a semicolon, only a session's id is part of an address. The rest is a connection string, or code.
    if (start < taken || (head[0] === ';' && !/sess|sid/i.test(name) && !text.startsWith('&amp', index - 4))) continue;
    if (start >= readTo) readTo = start + (matchAt(parameterValue, text, start)?.[0].length ?? 0);
    if (readTo === start || !isSecretParameter(name, text.slice(start, Math.min(readTo, start + judgedValueLength))))
      continue;
    const rest = secrecyOf(name) === 'password' ? matchAt(restOfPassword, text, readTo)?.[0] : undefined;
    taken = readTo + (rest?.length ?? 0);
    spans.push({ start, end: taken });
  }
  return spans;
}

function lastGroups(text: string, pattern: RegExp, isSecret: (value: string) => boolean): SecretSpan[] {
  return [...text.matchAll(pattern)]
    .filter((match) => isSecret((match[1] as string).slice(0, judgedValueLength)))
    .map((match) => endOf(match, match[1]));
}

/** Passwords, tokens and signatures in the addresses of sites and databases. */
export function addressSecrets(text: string): SecretSpan[] {
  const withUser = text.includes('@') ? passwordsInAddresses : [];
  return [
    ...withUser.flatMap((pattern) => lastGroups(text, pattern, (value) => !isPlaceholder(value))),
    ...lastGroups(text, tokenAsUser, looksRandom),
    ...lastGroups(text, webhook, (value) => /\d/.test(value) && !isPlaceholder(value)),
    ...parameters(text),
  ];
}
