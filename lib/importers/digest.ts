import { toHex } from '../core/bytes/bytes';

/** 128 bits of the SHA-256 of some values, in hex. */
export async function shortDigest(...values: unknown[]): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(values)));
  return toHex(new Uint8Array(digest, 0, 16));
}
