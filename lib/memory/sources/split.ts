/** Short enough for a card, and for the token limits of the models. */
export const longestPassage = 600;
const shortestPassage = 150;

/** Best first: before a heading, then after a paragraph, a line, a sentence, a clause, a word. */
const breaks = [
  /\n(?=#{1,6} )/g,
  /\n\s*\n/g,
  /\n/g,
  /[.!?।؟]["'”’)\]]*\s+|[。！？][」』）]*/g,
  /[,;:]\s+|[、，；]/g,
  /\s+/g,
];

function cutAfter(text: string, start: number): number {
  const from = start + shortestPassage;
  const to = Math.min(start + longestPassage, text.length - shortestPassage);
  const room = text.slice(from, to);
  for (const pattern of breaks) {
    const last = [...room.matchAll(pattern)].at(-1);
    if (last) return from + last.index + last[0].length;
  }
  const splitsPair = (text.codePointAt(to - 1) ?? 0) > 0xffff;
  return splitsPair ? to - 1 : to;
}

/** Where each passage of `text` ends. Together the passages are the whole text. */
export function splitText(text: string): number[] {
  const cuts: number[] = [];
  for (let start = 0; text.length - start > longestPassage; ) {
    start = cutAfter(text, start);
    cuts.push(start);
  }
  return [...cuts, text.length];
}
