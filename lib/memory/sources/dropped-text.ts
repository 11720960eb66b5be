import { formOf, type Source } from '../../core/source';

/** The text that a shortening dropped, while it can still be rescued. */
export type DroppedText = Pick<Source, 'turns' | 'shortened'> & { at: number };

export function withDroppedText(source: Source, dropped: DroppedText | undefined): Source {
  if (!dropped || formOf(source) === 'whole') return source;
  return { ...source, turns: dropped.turns, shortened: dropped.shortened };
}
