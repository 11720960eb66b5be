import { Kernel } from '../lib/memory/index/kernel';
import { SearchIndex } from '../lib/memory/index/search-index';
import { quantise } from '../lib/memory/index/vector-page';
import { embeddingTexts } from '../lib/memory/sources/embedding-text';
import { mergeCapture } from '../lib/memory/sources/merge-capture';
import { Store } from '../lib/store/store';
import { capturesOf, MemoryTasks } from '../scripts/eval/memory-tasks';
import { readTasks } from '../scripts/eval/set';
import { loadKernel, newProfile } from '../scripts/node/memory';
import { nodeModels } from '../scripts/node/models';
import { floatScan, vectorRecall } from './measure/exact';
import type { Figures } from './measure/timing';

/** Puts all of a task set's distinct passages in one index, and searches it with the set's own questions. */
export async function benchRealVectors(folder: string): Promise<Figures> {
  const { memories } = await readTasks(folder, MemoryTasks);
  const models = await nodeModels();
  const { database, slots } = newProfile();
  const index = await SearchIndex.open(await Store.open(database, slots));
  const seen = new Set<string>();
  const floats: Float32Array[] = [];
  for (const memory of memories) {
    const batch = [];
    for (const capture of capturesOf(memory).captures) {
      const { after: source } = mergeCapture(undefined, capture, { id: `${floats.length}`, digest: '' });
      const texts = embeddingTexts(source);
      if (seen.has(texts.join())) continue;
      seen.add(texts.join());
      const vectors = await models.embedPassages(texts);
      floats.push(...vectors);
      batch.push({ source, vectors: vectors.map(quantise) });
    }
    await index.put(batch, []);
  }
  const queries = await models.embedPassages(memories.flatMap((memory) => memory.queries.map(({ text }) => text)));
  const exact = queries.map((query) => floatScan(floats, query));
  return {
    passages: floats.length,
    queries: queries.length,
    vectorRecall: vectorRecall(index, new Kernel(await loadKernel()), queries, exact),
  };
}
