/** FNV-1a, 32 bits. It is not cryptographic. */
export function hashOf(text: string, seed = 2_166_136_261): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return hash >>> 0;
}

/** A 52-bit hash, for where a collision of `hashOf` would matter. It is not cryptographic. */
export function longHashOf(text: string): number {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 16_777_619);
    low = Math.imul(low ^ text.charCodeAt(at) ^ (high >>> 15), 2_654_435_761);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
