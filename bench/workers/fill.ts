import { defaultEmbedder } from '../../lib/core/model-catalogue';
import { openKeySlots } from '../../lib/engine/key-slots';
import { Kernel } from '../../lib/memory/index/kernel';
import { SearchIndex } from '../../lib/memory/index/search-index';
import { quantise } from '../../lib/memory/index/vector-page';
import { readBundled } from '../../lib/platform/network';
import { createDatabase } from '../../lib/store/database';
import { Store } from '../../lib/store/store';
import { dimensions, passagesPerSource, passageText, queryText, sourceOf, vectorOf } from '../corpus/corpus';
import { floatScan, vectorRecall } from '../measure/exact';
import { percentile, range, timeEach } from '../measure/timing';

/** Makes segments of the size at which the engine's own merges stop. */
const sourcesPerCommit = 1024;

/** Fills the extension's database, and compares its index with a float scan while the floats are at hand. */
export async function run(passages: number): Promise<{ floatScanP95Ms: number; vectorRecall: number }> {
  const store = await Store.open(createDatabase(), await openKeySlots());
  const index = await SearchIndex.open(store);
  await index.loadVectors(defaultEmbedder.id);
  const blocks: Float32Array[] = [];
  const sources = passages / passagesPerSource;
  for (let first = 0; first < sources; first += sourcesPerCommit) {
    const count = Math.min(sourcesPerCommit, sources - first);
    const block = new Float32Array(count * passagesPerSource * dimensions);
    const ids = await Promise.all(range(count).map((offset) => store.rowId(`${first + offset}`)));
    const batch = ids.map((id, offset) => {
      const texts = range(passagesPerSource).map((at) => passageText((first + offset) * passagesPerSource + at));
      const vectors = texts.map(vectorOf);
      for (const [at, vector] of vectors.entries()) block.set(vector, (offset * passagesPerSource + at) * dimensions);
      return { source: sourceOf(first + offset, id, texts), vectors: vectors.map(quantise) };
    });
    await index.put(
      batch,
      batch.map(({ source }) => ({ table: 'sources', key: source.id, value: source })),
    );
    blocks.push(block);
  }
  const queries = range(50).map((at) => vectorOf(queryText(at, passages)));
  const exact: number[][] = [];
  const times = await timeEach(queries, (query) => exact.push(floatScan(blocks, query)));
  const kernel = new Kernel(await WebAssembly.compile(await readBundled('/wasm/kernel.wasm')));
  return { floatScanP95Ms: percentile(times, 95), vectorRecall: vectorRecall(index, kernel, queries, exact) };
}
