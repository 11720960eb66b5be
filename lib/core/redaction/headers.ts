import { secrecyOf } from './names';
import { endOf, type SecretSpan } from './spans';
import { isPlaceholder, isSecretValue, judgedValueLength, looksRandom } from './values';

const authorization =
  /(?:\b(bearer)|authorization\\?["']?\]? ?[:=,] ?\\?["'`]?(?:basic|token|bot|api-?key|key|ssws|ntlm|negotiate|splunk|oauth)) ([\w.~+/|:-]{8,}=*)/gi;
const cookies = /(?:\bcookie["']? ?[:=] ?|\s(?:-b|--cookie) )["']?((?:[\w.%-]{1,80}=[^\s;"']*;? ?){1,200})/gi;
const cookie = /(?<![\w.%-])([\w.%-]+)=([^\s;]+)/g;

function credentials(text: string): SecretSpan[] {
  return [...text.matchAll(authorization)].flatMap((match) => {
    const whole = match[2] as string;
    const value = whole.replace(/[.:]$/, '');
    const judged = value.slice(0, judgedValueLength);
    // "Bearer" is also a word.
    const isSecret = match[1]
      ? isSecretValue(value, 'key', 'loose')
      : !isPlaceholder(judged) && /[\d=]|.[A-Z]/.test(judged);
    const { start } = endOf(match, whole);
    return isSecret ? [{ start, end: start + value.length }] : [];
  });
}

/** Any cookie may be a login, so every value that does not look like a plain setting is redacted. */
function cookieValues(text: string): SecretSpan[] {
  return [...text.matchAll(cookies)].flatMap((header) => {
    const { start: offset } = endOf(header, header[1]);
    return [...(header[1] as string).matchAll(cookie)].flatMap((match) => {
      const [, name = '', value = ''] = match;
      const isNamed = /sess|sid$|remember|login/i.test(name) || secrecyOf(name) !== undefined;
      const isSecret = isNamed
        ? isSecretValue(value, 'key', 'literal')
        : value.length >= 16 && looksRandom(value.slice(0, judgedValueLength));
      const { start, end } = endOf(match, value);
      return isSecret ? [{ start: offset + start, end: offset + end }] : [];
    });
  });
}

/** What the headers of a request carry to sign it in. */
export const headerSecrets = (text: string): SecretSpan[] => [...credentials(text), ...cookieValues(text)];
