import { type Card, matchOf } from '../../core/card';
import type { Source, Turn } from '../../core/source';
import { cardOf } from '../sources/card-of';
import type { SourceRecords } from '../sources/records';
import { previewOf } from '../timeline/recent';

/** The source's card, showing these words of one of its turns. */
export function quoteCard(source: Source, { turn, text }: { turn: Turn; text: string }): Card {
  return cardOf(source, matchOf({ turn, start: 0, text }));
}

/** Leaves out any that have been forgotten meanwhile. */
export async function readAll(sources: { id: string }[], records: SourceRecords): Promise<Source[]> {
  return (await records.read(sources.map(({ id }) => id))).filter((source) => source !== undefined);
}

export async function previewsOf(sources: { id: string }[], records: SourceRecords): Promise<Card[]> {
  return (await readAll(sources, records)).map(previewOf);
}
