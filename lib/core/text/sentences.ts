const boundary =
  /(?<=[.!?।؟]["'”’)\]]{0,2})(?<!\b(?:\d{1,2}|\p{Lu}|Mrs?|Ms|Dr|Prof|St|Jr|vs|etc|e\.g|i\.e)\.) +|(?<=[。！？])|\n+/u;

/** The sentences and lines of a text, each verbatim. */
export function sentencesOf(text: string): string[] {
  return text
    .split(boundary)
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

export const isQuestion = (sentence: string): boolean => /[?？؟]["'”’)\]]*$/.test(sentence);

/** At most `length` characters, cut between words where there are any. */
export function clipped(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length - 1);
  const space = start.lastIndexOf(' ');
  return `${(space > length / 2 ? start.slice(0, space) : start).replace(/[\ud800-\udbff]$/, '')}…`;
}
