import { addressSecrets } from './addresses';
import { cardNumbers } from './cards';
import { passwordArguments } from './commands';
import { headerSecrets } from './headers';
import { kubernetesSecrets } from './kubernetes';
import { namedValues } from './named-values';
import { passwordsAfterUsers } from './nearby-values';
import { privateKeys } from './private-keys';
import { recoveryCodes } from './recovery-codes';
import { joinedSpans, redactionMark, replaceSpans, type SecretSpan } from './spans';
import { tableCells } from './tables';
import { passwordHashes, vendorTokens } from './tokens';
import { randomVariables } from './variables';

export { redactionMark };

/** Raise it whenever the rules, or secretlint's, find more. All that is stored is then cleaned again. */
export const redactionVersion = 3;

const maxPasses = 8;
const markInAddresses = 'redacted';

const finders = [
  privateKeys,
  vendorTokens,
  passwordHashes,
  addressSecrets,
  headerSecrets,
  passwordArguments,
  kubernetesSecrets,
  namedValues,
  passwordsAfterUsers,
  randomVariables,
  tableCells,
  recoveryCodes,
  cardNumbers,
];

/** Where the secrets of a text lie, in order. */
export function findSecrets(text: string): SecretSpan[] {
  return joinedSpans(finders.flatMap((find) => find(text)));
}

/** Removing one secret can expose another that was run together with it. */
function untilSettled(text: string, redact: (text: string) => string): string {
  let redacted = text;
  for (let pass = 0, before = ''; pass < maxPasses && redacted !== before; pass++) {
    before = redacted;
    redacted = redact(before);
  }
  return redacted;
}

/** Replaces keys, tokens, passwords and card numbers with a mark. Redacting twice changes nothing more. */
export function redactSecrets(text: string): string {
  return untilSettled(text, (left) => replaceSpans(left, findSecrets(left), redactionMark));
}

/** A search for a pasted line, or an address to return to, holds its secrets in escapes. */
function redactEscaped(value: string): string {
  const text = new URLSearchParams(`text=${value}`).get('text') as string;
  const redacted = text === value ? text : redactSecrets(text);
  return redacted === text ? value : encodeURIComponent(redacted.toWellFormed());
}

/** Drops the user name and password, and blanks tokens. The result is still a valid address. */
export function redactUrl(url: string): string {
  if (!URL.canParse(url)) throw new Error('The address is not valid.');
  const { protocol, host, pathname, search, hash } = new URL(url);
  const site = host ? `${protocol}//${host}` : protocol;
  const address = site + pathname + (search + hash).replace(/(?<==)[^&#]+/g, redactEscaped);
  return untilSettled(address, (left) => {
    const spans = [...vendorTokens(left), ...addressSecrets(left)].filter(({ start }) => start > site.length);
    return replaceSpans(left, spans, markInAddresses);
  });
}
