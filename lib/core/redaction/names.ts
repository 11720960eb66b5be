import { anyOf, wordSet } from './spans';

/**
 * What a name says of its value. A `password` may be any word, and a `key` any literal. A `possible` secret has to look
 * unlike words, and an `unlikely` one has to look random. A `pin` is a few digits.
 */
export type Secrecy = 'password' | 'key' | 'possible' | 'unlikely' | 'pin';

const foreignPasswords = anyOf(`
  passw[oö]rt(?:er)?, kennwort, contrase[nñ]a, contrasenya, senha, palavra[- ]passe, mot[ _-]?de[ _-]?passe, wachtwoord,
  l[oö]senord, passord, adgangskode, kodeord, salasana, has[lł]o, heslo, jelsz[oó], parol[aă], [sş]ifre(?:si)?, lozinka,
  kata[ _]sandi, mật khẩu, пароль, κωδικός, 密码, 密碼, 口令, パスワード, 비밀번호, 패스워드, 암호, كلمة (?:المرور|السر), رمز عبور,
  पासवर्ड, รหัสผ่าน, סיסמה`);
const foreignKeys = anyOf(`
  schl[uü]e?ssel, geheimnis, (?<![a-z])(?:clave|chave|chiave|cl[eé](?![a-z])), sleutel, klucz, anahtar[ıi]?, secreto, segredo, jeton,
  ключ, токен, секрет, 密钥, 秘钥, 私钥, 金鑰, 令牌, キー, トークン, シークレット, 秘密鍵, 토큰, 시크릿, 비밀 ?키, API ?키`);
const foreignPins = anyOf('暗証番号, geheimzahl, пин-код');

/** Every name of a secret holds one of these. */
export const nameCue = new RegExp(
  `${foreignPasswords}|${foreignKeys}|${foreignPins}|${anyOf(`
    pass, pw, psk, mdp, secret, token, key, cred, auth, salt, pepper, jwt, bearer, pat(?![a-z]), pin, cv[vc], mnemonic, seed,
    phrase, session, sid(?![a-z]), cookie, code, otp, appid`)}`,
  'gi',
);

const foreignPassword = new RegExp(`${foreignPasswords}(?![a-z])`, 'i');
const foreignKey = new RegExp(`${foreignKeys}(?![a-z])`, 'i');
const foreignPin = new RegExp(foreignPins, 'i');

const foreignName = new RegExp(`(?:^| )(?:${foreignPasswords}|${foreignKeys})(?:$|[ :])`, 'i');

export const isForeignName = (text: string): boolean => foreignName.test(text);

const passwordWord =
  /(?:password|passwd|passphrase|passcode)s?$|^(?:pword|psk|mdp|mnemonic|masterauth)$|^(?:require|store|key|db|ssh|root|bind|admin|user|smtp|mail|ftp|sql|mysql|pg|wifi)(?:pass|pwd?)$/;
const keyQualifiers = anyOf(`
  api, access, secret, private, priv, encryption, encrypt, decryption, crypto?, cipher, aes, signing, master, licen[cs]e,
  auth, app, application, client, consumer, account, shared, preshared, subscription, service, server, admin, hmac, jwt,
  security, activation, recovery, deploy, webhook, write, stream, unseal, ssh, product`);
const tokenQualifiers = anyOf(
  'api, access, secret, private, auth, oauth, bearer, refresh, bot, admin, deploy, security',
);
const qualifiedKey = new RegExp(`^(?:${keyQualifiers}keys?|${tokenQualifiers}tokens?|[a-z]*secrets?)$`);

/** Before "key" or "token", these make it an index, a cursor or something to be published. */
const harmlessQualifiers = wordSet(`
  public pub publishable site foreign sort partition cache cached hash range row object s3 idempotency lookup map group
  routing message translation i18n locale query field column data index unique parent item node state meta hot short
  page next prev previous continuation cancellation sync bos eos pad unk mask cls sep start stop end host gpg`);
/** First in a name, these make it a switch or a measure. */
const asking = wordSet('is has use uses show hide allow enable disable min max num no ask forgot need needs get');
/** After the secret's word, these say that the value is about the secret. */
const describing = wordSet(`
  id ids name names file files filename path dir directory folder location url uri endpoint host server port address addr
  length len size bits count limit min max type types kind format mode method algorithm alg scheme version provider
  expiry expires expiration expire ttl lifetime timeout age time date at duration interval policy strength rules pattern
  regex field fields input label placeholder title text description hint help message msg error errors prompt ref arn
  header prefix suffix param parameter env var variable reset required enabled disabled hash digest fingerprint
  thumbprint checksum sha encoder encoding manager store storage vault alias class handler callback command cmd usage
  user username email login domain issuer audience scope scopes role region source index code codes map list binding
  bindings event down up press frame frames authentication helper rounds column attribute selector icon button link`);
/** After the secret's word, these only say which of several it is. */
const choosing = wordSet(`
  prod production live dev development stage staging stg test testing qa uat local sandbox old new current backup primary
  secondary main admin root db database value material plain plaintext raw base b hex string str confirm confirmation v ro rw data`);

export function wordsOfName(name: string): string[] {
  const words = name.match(/\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+/gu) ?? [];
  return words.map((word) => word.toLowerCase());
}

/** Random values that open nothing. */
const identifying = wordSet(`
  uuid guid sid etag commit revision rev build image integrity nonce trace request tenant project account zone bucket
  cert certificate ca contract wallet tx price public pub publishable site cache md`);

/** Whether a name says that its value is something other than a secret. */
export const isDescribing = (name: string): boolean =>
  wordsOfName(name).some((word) => describing.has(word) || identifying.has(word));

type Spelling = { isCompound: boolean; isConstant: boolean };

function secrecyOfWord(word: string, previous: string, { isCompound, isConstant }: Spelling): Secrecy | undefined {
  if (passwordWord.test(word) || /^(?:pass(?:word|phrase)|(?:seed|recovery|secret)phrase)$/.test(previous + word))
    return 'password';
  if (/^(?:pass|pwd?)$/.test(word)) return isCompound && (isConstant || word !== 'pass') ? 'password' : 'possible';
  if (/^(?:pin|pincode|cvv|cvc)$/.test(word) || previous + word === 'pincode') return 'pin';
  if (qualifiedKey.test(word) || qualifiedKey.test(previous + word)) return 'key';
  if (/(?:keys?|tokens?)$/.test(word) && harmlessQualifiers.has(previous)) return undefined;
  if (word.endsWith('token')) return isConstant && isCompound ? 'key' : 'possible';
  if (/^keys?$/.test(word)) return isCompound && isConstant ? 'possible' : 'unlikely';
  if (/^(?:tokens|credentials?|creds|auth|authorization|salt|pepper|jwt|bearer|pat|totp|otp|passkey)$/.test(word))
    return 'possible';
  if (/^(?:access|recovery|backup|auth|security)codes?$/.test(previous + word)) return 'possible';
  return /^(?:seed|cookie|appid|\w*sessid)$/.test(word) || (isConstant && word.endsWith('key'))
    ? 'unlikely'
    : undefined;
}

const order: (Secrecy | undefined)[] = [undefined, 'pin', 'unlikely', 'possible', 'key', 'password'];
const weaker: Partial<Record<Secrecy, Secrecy>> = { password: 'possible', key: 'possible', possible: 'unlikely' };

/** `name` is an identifier in any case and with any separators, or a label of a few words. */
export function secrecyOf(name: string): Secrecy | undefined {
  const words = wordsOfName(name);
  const isIdentifier = !name.includes(' ');
  if (isIdentifier && words.length > 1 && asking.has(words[0] as string)) return undefined;
  const spelling = { isCompound: isIdentifier && words.length > 1, isConstant: !/\p{Ll}/u.test(name) };
  let best: Secrecy | undefined;
  for (const [at, word] of words.entries()) {
    const own = secrecyOfWord(word, words[at - 1] ?? '', spelling);
    if (!own) continue;
    const rest = words.slice(at + 1).filter((each) => !choosing.has(each));
    if (rest.some((each) => describing.has(each))) continue;
    const secrecy = rest.length === 0 || (spelling.isConstant && own === 'password') ? own : weaker[own];
    if (order.indexOf(secrecy) > order.indexOf(best)) best = secrecy;
  }
  if (foreignPassword.test(name)) return 'password';
  if (foreignPin.test(name)) return 'pin';
  return best ?? (foreignKey.test(name) ? 'possible' : undefined);
}
