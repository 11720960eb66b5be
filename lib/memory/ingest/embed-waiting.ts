import type { Models } from '../models';
import type { Records } from '../records';
import type { PassageRef } from '../search/search-index';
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
  const vectors = await models.embedPassages(jobs.map(({ text }) => text));
  return {
    embedded: jobs.map(({ ref }, at) => ({ ...ref, vector: quantise(vectors[at] as Float32Array) })),
    unreadable: ids.filter((id) => !texts.has(id)),
  };
}
