import type { Kernel } from '../../lib/memory/index/kernel';
import { SearchScope } from '../../lib/memory/index/scope';
import type { SearchIndex } from '../../lib/memory/index/search-index';
import { TopHits } from '../../lib/memory/index/top-hits';
import { bestByVector } from '../../lib/memory/index/vector-search';

/** The ten nearest, by plain JavaScript over float32. Each block holds whole vectors, end to end. */
export function floatScan(blocks: Float32Array[], query: Float32Array): number[] {
  const best = new TopHits(10);
  let passage = 0;
  for (const block of blocks) {
    for (let start = 0; start < block.length; start += query.length, passage++) {
      let score = 0;
      for (let at = 0; at < query.length; at++) score += (block[start + at] as number) * (query[at] as number);
      if (score > best.floor) best.offer(passage, score);
    }
  }
  return best.ranked().map((hit) => hit.passage);
}

/** Recall@10 of the index against `exact`. Its passages must be numbered as they were added, so not yet compacted. */
export function vectorRecall(index: SearchIndex, kernel: Kernel, queries: Float32Array[], exact: number[][]): number {
  const found = queries.flatMap((query, at) => {
    kernel.setQuery(query);
    return bestByVector(new SearchScope(index.loadedSegments), kernel, 10).filter(({ passage }) =>
      exact[at]?.includes(passage),
    );
  });
  return found.length / (queries.length * 10);
}
