import { secretlintTokens } from './secretlint';
import { anyOf, endOf, matchAt, type SecretSpan } from './spans';
import { judgedValueLength, looksRandom } from './values';

const candidate = /(?<![\w.+/=:~|-])[\w.+/=:~|-]{20,}/g;
const longestToken = 4_000;
const tokenEnd = /[\w-]*/y;

/**
 * What secretlint lacks, or knows only at the length that it has today. To stay linear, each starts only where a run of
 * its own characters does.
 */
const otherTokens = new RegExp(
  `(?<![\\w-])(?:${[
    /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Za-z\d])|ABSK[A-Za-z\d+/]{60,}=*/, // AWS
    /AIza[\w-]{35,}|ya29\.[\w.-]{20,}[\w-]|GOCSPX-[\w-]{20,}|1\/\/0[\w-]{40,}|AAAA[\w-]{7}:APA91[\w-]{40,}/, // Google
    /[\w~.-]{3}\dQ~[\w~.-]{30,}[\w~-]|[A-Za-z\d]{52}JQQJ9[A-Za-z\d]{20,}/, // Azure
    /(?:xox[abceprsd]|xapp)-[\w%-]{10,}/, // Slack
    /SG\.[\w-]{16,}\.[\w-]{16,}/, // SendGrid
    /(?:bot)?\d{8,10}:AA[\w-]{30,}/, // Telegram
    /[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,}/, // Discord
    /ATATT3[\w=-]{60,}|ATBB\w{28,}/, // Atlassian
    /EAA[A-Za-z\d]{80,}|EAAA[\w-]{60}|sq0(?:atp|csp)-[\w-]{22,}/, // Meta, Square
    /SK[a-f\d]{32}\b|[a-f\d]{32}-us\d\d?\b/, // Twilio, Mailchimp
    /pat[A-Za-z\d]{14}\.[a-f\d]{64}|[A-Za-z\d]{14}\.atlasv1\.[\w=-]{60,}/, // Airtable, Terraform
    /(?:dp\.(?:pt|st|sa|ct)|hv[sbr]|sl|sk(?=\.eyJ)|dt0c01)\.[\w.-]{24,}[\w-]/, // Doppler, Vault, Dropbox, Mapbox, Dynatrace
    /AGE-SECRET-KEY-1[A-Z\d]{58}|AKCp[A-Za-z\d]{60,}|LTAI[A-Za-z\d]{16,20}\b|NRAK-[A-Z\d]{27}/, // age, JFrog, Alibaba, New Relic
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w.-]*[\w-]/, // JWT
  ]
    .map((pattern) => pattern.source)
    .join('|')})`,
  'g',
);

/** Most vendors' tokens are a few short words and then a random body. */
const prefixed = /(?<![\w-])((?:[A-Za-z][A-Za-z\d]{0,11}[_-]){1,4}?)(?=[A-Za-z\d]{0,40}[\dA-Z])([\w-]{16,})/g;
const secretPrefix = new RegExp(
  `^(?:[a-z\\d]+[_-])?${anyOf(`
    [a-z]{0,2}sk, rk, ak, [a-z]{0,3}pat, [a-z]{0,3}(?:api)?key, [a-z]{0,3}api, token, tkn, [a-z]{0,3}sec(?:ret)?, gh[pousr], gl[a-z]{2,4}, npm,
    pypi, hf, r8, xai, pplx, tvly, fc, do[opr], shp[a-z]{2}, sbp, rubygems, xkeysib, xsmtpsib, pmak, ntn, pul, sntry[su], sq[apu],
    lsv2, pscale, rnd, nfp, cf(?:k|ut|at), pcsk, fo1, bkua, sgp, jina, dckr`)}[_-]`,
  'i',
);
/** Ids, digests and keys that are meant to be published. */
const harmlessPrefix =
  /^(?:sha\d*|md5|pk|pub|phc|cs|pi|msg|req|resp|call|toolu|chatcmpl|cmpl|file|asst|thread|run|user|org|proj|id|evt|ssh|test)[_-]/i;

function isPrefixedToken(prefix: string, body: string, previous: string): boolean {
  if (!looksRandom(body) || (harmlessPrefix.test(prefix) && !body.includes('_secret_'))) return false;
  const longest = Math.max(...body.split(/[_-]/).map(({ length }) => length));
  if (secretPrefix.test(prefix)) return longest >= 16 || body.length >= 32 || /^glpat/.test(prefix);
  // Of an unknown vendor, only a body that is longer than ids are, and no digest.
  const isMixed = /[a-z]/.test(body) && /[A-Z]/.test(body) && /\d/.test(body) && !/^[a-f\d]{32}/.test(body);
  return /^[a-z][a-z\d]{1,7}[_-]$/.test(prefix) && longest >= 32 && isMixed && !/[/+]/.test(previous);
}

function tokensIn(run: string): SecretSpan[] {
  const byPrefix = [...run.matchAll(prefixed)].filter(({ index, 1: prefix = '', 2: body = '' }) =>
    isPrefixedToken(prefix, body.slice(0, judgedValueLength), run[index - 1] ?? ''),
  );
  return [...byPrefix, ...run.matchAll(otherTokens)].map((match) => endOf(match));
}

const isStandIn = (token: string): boolean =>
  /x{8}|X{8}|EXAMPLE(?:KEY)?$|[_-]your[_-]/.test(token) || !/\d|[a-z][A-Z]|[A-Z]{8}/.test(token);

/** Hashes are redacted too, since a password can be guessed from one. */
const passwordHash = /\$(?:2[abxy]\$\d\d|[156y]|apr1|argon2(?:id|i|d)|scrypt)\$[\w./$+=,]{24,200}[\w./]/g;

export const passwordHashes = (text: string): SecretSpan[] =>
  [...text.matchAll(passwordHash)].map((match) => endOf(match));

/** Keys and tokens that are known by their own shape. */
export function vendorTokens(text: string): SecretSpan[] {
  const runs = [...text.matchAll(candidate)].filter(
    ({ 0: run }) => /\d/.test(run) || looksRandom(run.slice(0, judgedValueLength)),
  );
  const spans = runs.flatMap(({ index, 0: run }) =>
    [...tokensIn(run), ...secretlintTokens(run.slice(0, longestToken))].map(({ start, end }) => ({
      start: index + start,
      end: index + end,
    })),
  );
  return spans
    .filter(({ start, end }) => !isStandIn(text.slice(start, end)))
    .map(({ start, end }) => ({ start, end: end + (matchAt(tokenEnd, text, end)?.[0].length ?? 0) }));
}
