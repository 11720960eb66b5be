const cjk = '\\u3040-\\u30ff\\u4e00-\\u9fff\\uac00-\\ud7af';
const wordOrCharacter = new RegExp(`[${cjk}]|(?:(?![${cjk}])[\\p{L}\\p{N}_])+`, 'gu');

export const shingleLength = 4;

export function tokensOf(text: string, byCharacter = false): string[] {
  return text.match(byCharacter ? wordOrCharacter : /[\p{L}\p{N}_]+/gu) ?? [];
}

/** Each run of four tokens, in order. A shorter text is one shingle. */
export function shinglesOf(tokens: string[]): string[] {
  const count = tokens.length && Math.max(1, tokens.length - shingleLength + 1);
  return Array.from({ length: count }, (_, at) => tokens.slice(at, at + shingleLength).join(' '));
}

/** How many shingles two texts share, counting repeats. */
export function sharedBy(first: string[], second: string[]): number {
  const left = new Map<string, number>();
  for (const shingle of first) left.set(shingle, (left.get(shingle) ?? 0) + 1);
  return second.filter((shingle) => {
    const count = left.get(shingle) ?? 0;
    left.set(shingle, count - 1);
    return count > 0;
  }).length;
}
