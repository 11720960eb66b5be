import { formOf, type Source } from '../../core/source';

/** The text that a shortening dropped, while it can still be rescued. */
export type Dropped = Pick<Source, 'turns' | 'shortened'> & { at: number };

export function withDropped(source: Source, dropped: Dropped | undefined): Source {
  if (!dropped || formOf(source) === 'whole') return source;
  return { ...source, turns: dropped.turns, shortened: dropped.shortened };
}
