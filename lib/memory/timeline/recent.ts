import { type Card, matchOf } from '../../core/card';
import { type Passage, passagesOf, type Source } from '../../core/source';
import type { SearchScope } from '../index/scope';
import type { IndexEntry } from '../index/segment';
import { cardOf } from '../sources/card-of';
import type { SourceRecords } from '../sources/records';

const pinnedShown = 100;
const latestShown = 20;
const listedInScope = 50;

/** The pinned quotation, else a chat's last question, else the opening. */
export function previewOf(source: Source): Card {
  const passages = passagesOf(source);
  const quote = source.pins.at(-1)?.quote;
  const opening =
    passages.findLast(({ turn, start }) => turn.author === 'self' && start === 0) ?? (passages[0] as Passage);
  const holder = quote ? passages.find(({ text }) => text.includes(quote)) : undefined;
  return cardOf(source, matchOf({ ...(holder ?? opening), text: quote ?? opening.text }));
}

async function previews(entries: IndexEntry[], count: number, records: SourceRecords): Promise<Card[]> {
  const latest = entries.toSorted((a, b) => b.at - a.at).slice(0, count);
  return (await records.read(latest.map(({ id }) => id))).flatMap((source) => (source ? [previewOf(source)] : []));
}

export async function recentCards(
  entries: IndexEntry[],
  records: SourceRecords,
): Promise<{ pinned: Card[]; latest: Card[] }> {
  const those = (pinned: boolean): IndexEntry[] => entries.filter((entry) => entry.pinned === pinned);
  return {
    pinned: await previews(those(true), pinnedShown, records),
    latest: await previews(those(false), latestShown, records),
  };
}

/** The latest sources of which the scope allows any part. */
export function latestIn(scope: SearchScope, records: SourceRecords): Promise<Card[]> {
  const entries = scope.parts.flatMap(({ loadedSegment: { segment }, allowed }) =>
    segment.entries.filter((_, slot) => allowed.subarray(segment.starts[slot], segment.starts[slot + 1]).includes(1)),
  );
  return previews(entries, listedInScope, records);
}
