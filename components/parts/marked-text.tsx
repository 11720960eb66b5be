import type { JSX } from 'preact';
import type { Match } from '../../lib/core/card';

export function MarkedText({ text, marks }: Pick<Match, 'text' | 'marks'>): JSX.Element {
  return (
    <>
      {marks.flatMap(([start, end], index) => [
        text.slice(marks[index - 1]?.[1] ?? 0, start),
        <mark key={start}>{text.slice(start, end)}</mark>,
      ])}
      {text.slice(marks.at(-1)?.[1] ?? 0)}
    </>
  );
}
