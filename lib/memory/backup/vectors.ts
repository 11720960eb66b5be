import { fromBase64, toBase64 } from '../../core/bytes/bytes';
import type { SourceText } from '../../core/source';
import type { PassageVectors } from '../index/search-index';
import { embeddingTexts } from '../sources/embedding-text';
import type { EntryOf } from './entries';

type SourceEntry = EntryOf<'source'>;
type Written = NonNullable<SourceEntry['vectors']>['values'];

export const writtenVectors = (vectors: PassageVectors): Written =>
  vectors.map((vector) => (vector ? [vector.scale, toBase64(Uint8Array.from(vector.values))] : null));

/** For each passage of `source`, the vector that one of the entries has for the same words. */
function writtenFor(source: SourceText, entries: SourceEntry[], model: string): Written {
  const byText = new Map(
    entries.flatMap(({ source: other, vectors }) => {
      const texts = embeddingTexts(other);
      if (vectors?.model !== model || vectors.values.length !== texts.length) return [];
      return texts.flatMap((text, at) => (vectors.values[at] ? [[text, vectors.values[at]] as const] : []));
    }),
  );
  return embeddingTexts(source).map((text) => byText.get(text) ?? null);
}

export function vectorsFor(source: SourceText, entries: SourceEntry[], model: string): PassageVectors {
  return writtenFor(source, entries, model).map((vector) =>
    vector ? { scale: vector[0], values: new Int8Array(fromBase64(vector[1]).buffer) } : undefined,
  );
}

/** `entry` with the vectors that the entries which it was made from have for its passages. */
export function withVectorsOf(entry: SourceEntry, from: SourceEntry[]): SourceEntry {
  const model = from.find(({ vectors }) => vectors)?.vectors?.model;
  return {
    ...entry,
    vectors: model === undefined ? undefined : { model, values: writtenFor(entry.source, from, model) },
  };
}
