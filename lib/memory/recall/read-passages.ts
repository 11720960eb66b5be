import { type Passage, passagesOf, type Source } from '../../core/source';
import type { SourceRecords } from '../sources/records';
import type { RankedPassage } from './ranking';

const perSource = 8;

/** A ranked passage with its text. */
export type ReadPassage = RankedPassage & { source: Source; found: Passage };

/** Leaves out passages whose source was forgotten or cut short since they were ranked. */
export async function readPassages(ranked: RankedPassage[], records: SourceRecords): Promise<ReadPassage[]> {
  const sources = await records.read([...new Set(ranked.map(({ entry }) => entry.id))]);
  const byId = new Map(
    sources.flatMap((source) => (source ? [[source.id, { source, passages: passagesOf(source) }]] : [])),
  );
  return ranked.flatMap((hit) => {
    const stored = byId.get(hit.entry.id);
    const found = stored?.passages[hit.passage - hit.first];
    return stored && found ? [{ ...hit, source: stored.source, found }] : [];
  });
}

/** The best `limit` passages. Those beyond `perSource` from one source go to the end. */
export function shortlistOf(ranked: RankedPassage[], limit: number): RankedPassage[] {
  const taken = new Map<string, number>();
  const crowded = new Set(
    ranked.filter(({ entry }) => {
      taken.set(entry.id, (taken.get(entry.id) ?? 0) + 1);
      return (taken.get(entry.id) as number) > perSource;
    }),
  );
  return [...ranked.filter((hit) => !crowded.has(hit)), ...crowded].slice(0, limit);
}
