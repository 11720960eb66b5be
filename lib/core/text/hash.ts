/** FNV-1a, 32 bits. It tells texts apart, and hides nothing from someone who tries. */
export function hashOf(text: string, seed = 2_166_136_261): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return hash >>> 0;
}
