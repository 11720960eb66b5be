import type { Match } from '../../lib/core/card';

type Marked = Pick<Match, 'text' | 'marks'>;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
/** Hiding fewer characters than this saves no room. */
const slack = 40;

/** About `length` characters of a passage, cut between words, around as many of its marks as fit. */
export function excerptOf({ text, marks }: Marked, length: number): Marked & { whole: boolean } {
  if (text.length <= length + slack) return { text, marks, whole: true };
  const within = (from: number, to: number): Match['marks'] =>
    marks.filter(([start, end]) => start >= from && end <= to);
  const starts = [0, ...marks.map(([start]) => Math.max(0, Math.min(start - slack, text.length - length)))];
  const best = starts.reduce((a, b) => (within(b, b + length).length > within(a, a + length).length ? b : a));
  const segments = words.segment(text);
  const wordStart = (offset: number): number => {
    const start = segments.containing(offset)?.index ?? text.length;
    return offset - start > slack ? offset : start;
  };
  const from = wordStart(best);
  const to = wordStart(best + length);
  const lead = from > 0 ? '…' : '';
  const shift = lead.length - from;
  return {
    text: lead + text.slice(from, to).trimEnd() + (to < text.length ? '…' : ''),
    marks: within(from, to).map(([start, end]) => [start + shift, end + shift]),
    whole: false,
  };
}
