import { Dexie } from 'dexie';
import { passageText, queryText, vectorOf } from '../corpus/corpus';
import { floatScan } from '../measure/exact';
import { percentile, range, timeEach } from '../measure/timing';

/** One unencrypted row a passage, all of which are read for each query. */
export async function run(passages: number): Promise<number> {
  const database = new Dexie('row-scan');
  database.version(1).stores({ rows: '++' });
  const rows = database.table<{ text: string; vector: Float32Array }>('rows');
  for (let first = 0; first < passages; first += 1000) {
    await rows.bulkAdd(
      range(1000)
        .map((at) => passageText(first + at))
        .map((text) => ({ text, vector: vectorOf(text) })),
    );
  }
  const queries = range(6).map((at) => vectorOf(queryText(at, passages)));
  const times = await timeEach(queries, async (query) =>
    floatScan(
      (await rows.toArray()).map(({ vector }) => vector),
      query,
    ),
  );
  await database.delete();
  return percentile(times.slice(1), 95);
}
