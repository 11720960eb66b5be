import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TopHits } from './top-hits';

it('keeps what a stable sort would put first', () => {
  const scores = fc.array(fc.oneof(fc.integer({ min: -3, max: 3 }), fc.integer()), { maxLength: 200, size: 'max' });
  const holds = fc.property(scores, fc.integer({ min: 1, max: 20 }), (all, size) => {
    const hits = all.map((score, passage) => ({ passage, score }));
    const best = new TopHits(size);
    for (const { passage, score } of hits) if (score > best.floor) best.offer(passage, score);
    expect(best.ranked()).toEqual(hits.sort((a, b) => b.score - a.score).slice(0, size));
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
