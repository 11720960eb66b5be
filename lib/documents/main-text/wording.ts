import type { PageShape } from './page-shape';

export const wordings = {
  sentence: /[.!?。！？…]["”’)]?$/,
  leadIn: /[:：]$/,
  legal: /©|copyright|rights reserved|privacy|cookie|terms of|版权|隐私/i,
  appeal:
    /subscribe|sign (?:up|in)|log ?in|newsletter|follow us|share|click here|(?:read|learn) more|contact us|登录|注册|分享/i,
  date: /\b(?:\d{1,2}:\d\d|20\d\d|ago)\b|前$/,
  price: /[$€£¥₹]\s?\d|\d\s?[€元円]/,
  teaser: /(?:\.\.\.|…)\]?$/,
  personal: /\b(?:I|my|me)\b|我/,
  corporate: /\b(?:we|our|us)\b/i,
  aside: /related|also like|popular|recommended|comments?\b|reviews?\b|more from|相关|推荐|评论/i,
} as const;

const openingLength = 300;

const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\u3040-\u9fff]|[\p{L}\p{N}]{3,}/gu) ?? [];

/** For each block, the share of its first words that `text` has too, and how much of `text` they could cover. */
export function wordOverlapsOf({ blocks }: PageShape, text: string): { share: number; reach: number }[] {
  const wanted = new Set(wordsOf(text));
  return blocks.map((block) => {
    const words = wordsOf(block.text.slice(0, openingLength / 2));
    const share = words.filter((word) => wanted.has(word)).length / (words.length || 1);
    return { share, reach: Math.min(1, words.length / (wanted.size || 1)) };
  });
}

/** Features from each block's own text. */
export function wordingFeatures({ blocks, weights, linked, sizes }: PageShape): number[][] {
  const copies = new Map<string, number[]>();
  for (const [at, { text }] of blocks.entries()) (copies.get(text) ?? copies.set(text, []).get(text)!).push(at);
  return blocks.map(({ text, controls, strong, links, jumps }, at) => {
    const opening = text.slice(0, openingLength);
    const ends = text.length > openingLength ? opening + text.slice(-3) : text;
    return [
      weights[at]!,
      weights[at]! / sizes[0]!,
      linked[at]! / weights[at]!,
      controls / text.length,
      strong / text.length,
      links,
      jumps,
      countOf(opening, /[,，、.。;?？]/g),
      countOf(opening, /\d/g) / opening.length,
      countOf(opening, /\p{Lu}/gu) / opening.length,
      Number(weights[at]! > text.length * 1.5),
      ...Object.values(wordings).map((wording) => Number(wording.test(ends))),
      copies.get(text)!.length,
      Number(copies.get(text)![0] !== at),
      ...[-2, -1, 1, 2].flatMap((step) => [
        weights[at + step] ?? 0,
        (linked[at + step] ?? 0) / (weights[at + step] ?? 1),
      ]),
    ];
  });
}
