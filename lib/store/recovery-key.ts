import { randomBytes } from '../core/bytes/key-derivation';

/** Crockford's base 32, which has no letter that looks like a digit. */
const letters = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const keyLength = 28;

export const randomRecoveryKey = (): string =>
  Array.from(randomBytes(keyLength), (byte) => letters[byte % letters.length]).join('');

export const inGroups = (key: string): string => key.replace(/.{4}(?!$)/g, '$&-');

/** The key that the user meant, however they copied it down. */
export const asRecoveryKey = (typed: string): string =>
  typed.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
