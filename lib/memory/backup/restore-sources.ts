import { type Source, siteOf } from '../../core/source';
import type { RowWrite } from '../../store/store';
import type { Memory } from '../memory';
import { withDroppedText } from '../sources/dropped-text';
import { afterForgetting, displacedBy, mergeSources } from '../sources/merge-sources';
import type { SourceChange, Tombstone } from '../sources/records';
import { afterTrims } from '../sources/trim';
import type { EntryOf } from './entries';
import { vectorsFor } from './vectors';

/** A source of the backup that the user has forgotten here since, whole or, with `isPart`, some of its turns. */
type LeftOut = Pick<Source, 'digest' | 'kind' | 'title'> & { site: string; at: number; isPart: boolean };

/** `keptOut` counts the sources that were left out whole. */
export type SourceTally = { added: number; updated: number; present: number; keptOut: number; leftOut: LeftOut[] };

export const newTally = (): SourceTally => ({ added: 0, updated: 0, present: 0, keptOut: 0, leftOut: [] });

const openingLength = 80;

function leftOutOf(copy: Source, kept: Source | undefined): LeftOut | undefined {
  if (kept?.turns.length === copy.turns.length) return undefined;
  const { digest, kind, url, turns, capturedAt } = copy;
  const title = copy.title.trim() || (turns[0]?.text.slice(0, openingLength) ?? '');
  return { digest, kind, title, site: siteOf(url), at: capturedAt, isPart: kept !== undefined };
}

/** The entry's source under this memory's row ids. */
export async function localSource({ store }: Memory, { source }: EntryOf<'source'>): Promise<Source> {
  const leads = source.leads?.map(async (lead) => ({ ...lead, from: lead.from && (await store.rowId(lead.from)) }));
  return { ...source, id: await store.rowId(source.digest), leads: leads && (await Promise.all(leads)) };
}

/** The text that gives way when two copies of a page are merged, unless the memory has it or has forgotten it. */
export async function displacedVersion(
  memory: Memory,
  own: Source,
  other: Source,
  entry: EntryOf<'source'>,
): Promise<SourceChange | undefined> {
  const version = displacedBy(own, other);
  if (!version) return undefined;
  const id = await memory.store.rowId(version.digest);
  const [known, [tombstone]] = await Promise.all([
    memory.sources.read(id),
    memory.store.read<Tombstone>('tombstones', [id]),
  ]);
  const after = known ? undefined : afterForgetting({ ...version, id }, tombstone?.at);
  return after && { after, movedFrom: own, vectors: vectorsFor(after, [entry], memory.index.model) };
}

/** Merges a backup's sources into the memory. Call within the change queue. */
export async function restoreSources(
  memory: Memory,
  entries: EntryOf<'source'>[],
  tally: SourceTally = newTally(),
): Promise<void> {
  const { records, index } = memory;
  const changes = new Map<string, SourceChange>();
  for (const entry of entries) {
    const copy = await localSource(memory, entry);
    const { id } = copy;
    const [[before], [tombstone]] = await Promise.all([
      records.read([id]),
      memory.store.read<Tombstone>('tombstones', [id]),
    ]);
    const forgottenAt = tombstone && tombstone.at > (entry.outlived ?? -1) ? tombstone.at : undefined;
    const other = afterForgetting(copy, forgottenAt);
    // What can still be rescued of a shortened source may be more than the backup has.
    const own = before && withDroppedText(before, (await records.droppedFrom([before])).get(id));
    const after = other && own ? mergeSources(own, other) : other;
    const version = other && own && (await displacedVersion(memory, own, other, entry));
    if (version) changes.set(version.after.id, version);
    if (version) tally.added++;
    const leftOut = leftOutOf(copy, other && afterTrims(other, before?.trims));
    if (leftOut) tally.leftOut.push(leftOut);
    if (!after) tally.keptOut++;
    else if (JSON.stringify(after) === JSON.stringify(before)) tally.present++;
    else {
      tally[before ? 'updated' : 'added']++;
      changes.set(id, { before, after, vectors: vectorsFor(after, [entry], index.model) });
    }
  }
  const rescued = [...changes.keys()].map((key): RowWrite => ({ table: 'dropped', key }));
  await records.save([...changes.values()], rescued);
}
