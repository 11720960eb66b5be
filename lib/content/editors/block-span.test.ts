import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blockClosing, blockOpening, holdsBlock } from '../../core/suggestions/block-marks';
import { lastBlockIn } from './block-span';

const block = `${blockOpening}- City: Porto${blockClosing}`;
const own = fc.string({ unit: fc.constantFrom(...'ab *_[].\\\n東') });

it('finds the last block exactly, whatever the user has written against it', () => {
  fc.assert(
    fc.property(own, own, fc.boolean(), (before, after, isSecond) => {
      const lead = isSecond ? block + before : before;
      expect(lastBlockIn(lead + block + after)).toEqual({ start: lead.length, end: lead.length + block.length });
    }),
    { seed: 1, numRuns: 200 },
  );
});

it('replaces nothing of a block that has lost a mark, but still knows of it', () => {
  for (const text of [`${blockOpening} mine`, `mine ${blockClosing}`]) {
    expect([lastBlockIn(text), holdsBlock(text)]).toEqual([undefined, true]);
  }
  expect(lastBlockIn(`${block} mine ${blockClosing}`)).toEqual({ start: 0, end: block.length });
  expect(holdsBlock('background')).toBe(false);
});
