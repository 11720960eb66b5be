import type { Kernel } from './kernel';
import type { SearchScope } from './scope';
import { type Hit, TopHits } from './top-hits';
import { pageSize } from './vector-page';

/**
 * How many candidates are scored again exactly. It grows with the index, since the estimate from sign bits then yields
 * more false hits.
 */
const rescored = (passages: number): number => Math.max(400, Math.ceil(Math.sqrt(passages)));

/**
 * The passages nearest to the query set with `kernel.setQuery`. Sign bits pick a shortlist, and int8 vectors order it.
 */
export function bestByVector(scope: SearchScope, kernel: Kernel, size: number): Hit[] {
  const rough = new TopHits(rescored(scope.size));
  for (const { loadedSegment, base, allowed } of scope.parts) {
    for (const [index, page] of loadedSegment.pages.entries()) {
      const first = index * pageSize;
      if (!page || !allowed.subarray(first, first + pageSize).includes(1)) continue;
      kernel.estimate(page, rough.floor, (at, score) => {
        if (score > rough.floor && allowed[first + at] && page.scales[at]) rough.offer(base + first + at, score);
      });
    }
  }
  const best = new TopHits(size);
  for (const passage of rough.passages()) {
    const { loadedSegment, base } = scope.partOf(passage);
    const score = kernel.similarity(loadedSegment.vector(passage - base)!);
    if (score > best.floor) best.offer(passage, score);
  }
  return best.ranked();
}

/** The unit vector along the sum of `vectors`, of which there must be at least one. */
export function directionOf(vectors: { values: ArrayLike<number>; scale: number }[]): Float32Array {
  const sum = new Float32Array(vectors[0]!.values.length);
  for (const { values, scale } of vectors) for (let at = 0; at < sum.length; at++) sum[at]! += values[at]! * scale;
  let squares = 0;
  for (const value of sum) squares += value * value;
  for (let at = 0; at < sum.length; at++) sum[at]! /= Math.sqrt(squares);
  return sum;
}
