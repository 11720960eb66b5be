import { create, insert, search } from '@orama/orama';
import { passageText, queryText, stopWords, vectorOf } from '../corpus/corpus';
import { percentile, range, timeEach } from '../measure/timing';

/** Kept here so that its memory can be measured afterwards. */
export const database = create({
  schema: { text: 'string', vector: 'vector[384]' } as const,
  sort: { enabled: false },
  components: { tokenizer: { stopWords } },
});

export async function run(passages: number): Promise<number> {
  for (const text of range(passages).map(passageText))
    await insert(database, { text, vector: Array.from(vectorOf(text)) });
  const queries = range(45)
    .map((at) => queryText(at, passages))
    .map((term) => ({ term, vector: { value: vectorOf(term), property: 'vector' } }));
  // With a threshold of 0, Orama overflows the stack on 100,000 passages.
  const times = await timeEach(queries, (query) =>
    search(database, { mode: 'hybrid', ...query, similarity: 0.5, limit: 10 }),
  );
  return percentile(times.slice(5), 95);
}
