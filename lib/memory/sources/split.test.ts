import fc from 'fast-check';
import { expect, it } from 'vitest';
import { longestPassage, splitText } from './split';

const passages = (text) => splitText(text).map((end, at, cuts) => text.slice(cuts[at - 1] ?? 0, end));

it('covers any text with whole characters, in passages of bounded length', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('. ', '\n', '\n\n', '。', '\n# ', '😀'.repeat(400)),
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 400, size: 'max' }), (pieces) => {
      const text = `a${pieces.join('')}`;
      expect(passages(text).join('')).toBe(text);
      expect(passages(text).filter((one) => !one || one.length > longestPassage || !one.isWellFormed())).toEqual([]);
    }),
    { seed: 1 },
  );
});

it('starts a passage at a heading, and otherwise after a sentence', () => {
  const sentences = (count) => 'This sentence has some words in it. '.repeat(count);
  const [first, second, ...rest] = passages(`${sentences(6)}\n## Next\n\n${sentences(40)}`);
  expect(first).toBe(`${sentences(6)}\n`);
  expect(second).toMatch(/^## Next.*it\. $/s);
  for (const passage of rest) expect(passage).toMatch(/^This.*it\. $/);
});
