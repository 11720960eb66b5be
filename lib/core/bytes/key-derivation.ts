import type { Bytes } from './bytes';

const shortestPassphrase = 8;
export const stretchRounds = 600_000;
export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length));

export function checkedPassphrase(passphrase: string): string {
  if ([...passphrase].length < shortestPassphrase)
    throw new Error(
      `A passphrase needs at least ${shortestPassphrase} characters. A few unrelated words make a good one.`,
    );
  return passphrase;
}

/** PBKDF2-SHA-256. Normalising makes an accent or a kana the same from any keyboard. */
export async function stretch(passphrase: string, salt: Bytes, rounds: number): Promise<Bytes> {
  const key = await crypto.subtle.importKey(
    'raw',
    new TextEncoder().encode(passphrase.normalize('NFKC')),
    'PBKDF2',
    false,
    ['deriveBits'],
  );
  return new Uint8Array(
    await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt, iterations: rounds }, key, 256),
  );
}

/** An AES-256-GCM key for one purpose, by HKDF-SHA-256 from a secret that is already hard to guess. */
export async function keyFrom(secret: BufferSource, salt: Bytes, purpose: string): Promise<CryptoKey> {
  return crypto.subtle.deriveKey(
    { name: 'HKDF', hash: 'SHA-256', salt, info: new TextEncoder().encode(`throughline ${purpose}`) },
    await crypto.subtle.importKey('raw', secret, 'HKDF', false, ['deriveKey']),
    { name: 'AES-GCM', length: 256 },
    false,
    ['encrypt', 'decrypt'],
  );
}
