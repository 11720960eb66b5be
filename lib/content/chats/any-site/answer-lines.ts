/** One line of the text that appeared after a sent message. */
export type AnswerLine = {
  text: string;
  size: number;
  isBold: boolean;
  /** In a list, a table, a quotation or a code block, or a heading among paragraphs. */
  isStructured: boolean;
  /** An opaque key, shared by the lines of one body of text. */
  body: unknown;
  /** The line has grown since an earlier reading. */
  hasStreamed: boolean;
};

/** Text that is smaller than both this and the prompt is taken for a footnote, not part of the answer. */
const smallPrintPx = 13;
const clock = String.raw`\d{1,2}:\d\d(?::\d\d(?:\.\d+Z)?)?(?:\s?[ap]\.?m\.?)?`;
const date = String.raw`(?:today|yesterday|\d{1,4}[-./]\d\d?[-./]\d{1,4}|\p{L}{3,9}\.? \d\d?(?:, \d{4})?)(?:,| at|T)? ?`;
const stamp = new RegExp(
  String.raw`^(?:[^·•|]{1,24}[·•|] ?|\p{L}{1,16},? (?:at )?)?(?:(?:${date})?${clock}|just now|now|\d+ ?\p{L}+ ago)$`,
  'iu',
);
const receipt = /^(?:sending|sent|delivered|seen|read|edited|copied!?|[✓✔]+|thought for .{1,20})[.…]*$/i;
const actions = /^(?:(?:copy|retry|regenerate|share|like|dislike|edit|reply|delete|[👍👎📋🔄↻])[\s·|]*)+$/iu;
const dots = /^[.…·•●∙⋯▍▌▋█|\s]+$/;
const progress =
  /^(?:.{0,24}\bis )?(?:typing|thinking|writing|generating|loading|searching|working|responding|reasoning)(?: [\p{L} ]{1,24}(?=[.…]{3}|…))?[.…\s]*$/iu;
const sentenceEnd = /[.!?。！？।؟`)"”\p{Extended_Pictographic}]$/u;

export const isTimestamp = (text: string): boolean => stamp.test(text);
export const endsSentence = (text: string): boolean => sentenceEnd.test(text);

/** A typing indicator or a cursor. */
export function showsProgress({ text, isStructured }: Pick<AnswerLine, 'text' | 'isStructured'>): boolean {
  return !isStructured && (dots.test(text) || progress.test(text) || /^\p{L}[\p{L} ]{0,24}(?:…|\.\.\.)$/u.test(text));
}

function isProse({ text, isStructured, hasStreamed }: AnswerLine): boolean {
  return isStructured || hasStreamed || text.length > 32 || (endsSentence(text) && /\p{L}/u.test(text));
}

/** The lines that the assistant wrote, without names, times, receipts and small print. */
export function answerLines<Kept extends AnswerLine>(drawn: Kept[], promptSize: number, isBusy: boolean): Kept[] {
  const readable = Math.min(promptSize * 0.9, smallPrintPx);
  const all = drawn.filter(({ size, isStructured, hasStreamed }) => size >= readable || isStructured || hasStreamed);
  const isNoise = (line: AnswerLine): boolean =>
    !line.isStructured &&
    (isTimestamp(line.text) ||
      receipt.test(line.text) ||
      (actions.test(line.text) && all.length > 1) ||
      showsProgress(line));
  const bodies = new Set(all.filter((line) => isProse(line) && !isNoise(line)).map(({ body }) => body));
  // Among an answer's own paragraphs, a time or a trailing "…" is part of it.
  const isAmidProse = (line: AnswerLine, at: number): boolean =>
    bodies.has(line.body) && all[at - 1]?.body === line.body && all[at + 1]?.body === line.body;
  const lines = all.filter((line, at) => !isNoise(line) || isAmidProse(line, at));
  const prose = lines.filter(isProse);
  if (!prose.length) {
    // A short answer comes after its author's name, and is drawn no smaller or bolder.
    const rank = ({ size, isBold }: AnswerLine): number => size - Number(isBold) * 4;
    const best = lines.findLast((line) => rank(line) === Math.max(...lines.map(rank)));
    return best && !isBusy ? lines.filter(({ body }) => body === best.body) : [];
  }
  const candidates = prose.some(({ hasStreamed }) => hasStreamed)
    ? prose.filter(({ hasStreamed }) => hasStreamed)
    : prose;
  const size = Math.max(...candidates.filter(({ isStructured }) => !isStructured).map((line) => line.size), 0);
  const kept = new Set(
    prose.filter((line) => line.isStructured || line.hasStreamed || line.size >= size).map(({ body }) => body),
  );
  return lines.filter(({ body }) => kept.has(body));
}
