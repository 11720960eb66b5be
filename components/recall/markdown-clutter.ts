import type { Match } from '../../lib/core/card';

type Marked = Pick<Match, 'text' | 'marks'>;

/** Blank lines, and the Markdown signs for bold and headings that imported chats are full of. `2**3` and `**kwargs` stay. */
const clutter =
  /(?<=\n)\s*\n|^#{2,6} |(?<![\w*])\*\*(?=[^\s*][^*\n]*\*\*(?!\w))|(?<=(?<![\w*])\*\*[^\s*][^*\n]*)\*\*(?!\w)/gm;

/** A passage as a card shows it. What is inserted, and the saved copy, stay verbatim. */
export function withoutMarkdownClutter({ text, marks }: Marked): Marked {
  const cuts = [...text.matchAll(clutter)];
  const moved = (offset: number): number =>
    cuts.reduce((at, { 0: cut, index }) => at - Math.min(cut.length, Math.max(0, offset - index)), offset);
  return { text: text.replace(clutter, ''), marks: marks.map(([start, end]) => [moved(start), moved(end)]) };
}
