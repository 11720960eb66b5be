import type { Models } from '../models';
import type { Records } from '../records';
import type { PassageRef } from '../search/embedding-queue';
import { type Quantised, quantise } from '../search/vector-page';
import { embeddingTexts } from './embedding-text';

export type Embedded = PassageRef & { vector: Quantised };

/** Passages whose source cannot be read get no vector, and their source's id is listed in `unreadable`. */
export async function embedWaiting(
  waiting: PassageRef[],
  records: Records,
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
