const gramLength = 5;
const sameShare = 0.8;

/**
 * The text reduced to what its Markdown and its rendering share: no link targets, code languages, list numbers, marks
 * or spaces.
 */
export function wordingOf(text: string): string {
  const wording = text
    .replace(/\]\([^\s()]*\)/g, '')
    .replace(/^ *(?:```\S*|\d+[.)] )/gm, '')
    .replace(/[\s*_#`>|~\\[\]()$:•-]/g, '');
  return wording || text;
}

function gramsOf(wording: string): Set<string> {
  const count = Math.max(1, wording.length - gramLength + 1);
  return new Set(Array.from({ length: count }, (_, at) => wording.slice(at, at + gramLength)));
}

/** Whether `whole` holds nearly all of `part`. Both are wordings; citations, formulas and tool output make them differ. */
export function mostlyHolds(whole: string, part: string): boolean {
  const [held, wanted] = [gramsOf(whole), gramsOf(part)];
  return [...wanted].filter((gram) => held.has(gram)).length >= wanted.size * sameShare;
}
