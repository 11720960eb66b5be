import type { ChangeQueue } from '../../core/async/change-queue';
import type { Models } from '../../core/model-calls';
import type { PassageRef } from '../index/embedding-queue';
import type { SearchIndex } from '../index/search-index';
import { type Quantised, quantise } from '../index/vector-page';
import { embeddingTexts } from './embedding-text';
import type { SourceRecords } from './records';

type Embedded = PassageRef & { vector: Quantised };

const passagesPerCommit = 64;

/** Passages whose source cannot be read get no vector, and their source's id is listed in `unreadable`. */
async function embedWaiting(
  waiting: PassageRef[],
  records: SourceRecords,
  models: Models,
): Promise<{ embedded: Embedded[]; unreadable: string[] }> {
  const ids = [...new Set(waiting.map(({ entry }) => entry.id))];
  const sources = await records.read(ids);
  const texts = new Map(sources.flatMap((source) => (source ? [[source.id, embeddingTexts(source)] as const] : [])));
  const jobs = waiting.flatMap((ref) => {
    const text = texts.get(ref.entry.id)?.[ref.ordinal];
    return text === undefined ? [] : [{ ref, text }];
  });
  // Boilerplate and repeats take the vector of their first copy.
  const fresh = new Map(jobs.flatMap(({ ref, text }) => (ref.twin ? [] : [[ref.wording, text] as const])));
  const vectors = fresh.size > 0 ? await models.embedPassages([...fresh.values()]) : [];
  const byWording = new Map([...fresh.keys()].map((wording, at) => [wording, quantise(vectors[at] as Float32Array)]));
  return {
    embedded: jobs.map(({ ref }) => ({ ...ref, vector: ref.twin ?? (byWording.get(ref.wording) as Quantised) })),
    unreadable: ids.filter((id) => !texts.has(id)),
  };
}

/** Embeds some of the passages that wait for a vector, outside the queue of changes. False when none did. */
export async function embedNext(
  index: SearchIndex,
  records: SourceRecords,
  changes: ChangeQueue,
  models: Models,
): Promise<boolean> {
  const waiting = await changes.run(async () => index.unembedded(passagesPerCommit));
  if (waiting.length === 0) return false;
  const { embedder } = models;
  const { embedded, unreadable } = await embedWaiting(waiting, records, models);
  await changes.run(async () => {
    if (embedder === models.embedder && embedder === index.model) await index.addVectors(embedded);
    // Take damaged sources out of the index, or they would block the queue for ever. Their rows are kept.
    const again = await records.read(unreadable);
    const damaged = unreadable.filter((_, at) => !again[at]);
    if (damaged.length > 0) await index.forget(damaged, []);
  });
  return true;
}
