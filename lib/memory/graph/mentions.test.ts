import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Mentions } from './mentions';
import { mostSubjects } from './source-subjects';

it('agrees with a plain map through any changes', () => {
  const change = fc.tuple(
    fc.nat(400).map(String),
    fc.uniqueArray(fc.integer({ min: 1, max: 20 }), { maxLength: mostSubjects }),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 900, size: 'max' }), (changes) => {
      const mentions = new Mentions();
      for (const [id, subjects] of changes) mentions.set(id, subjects);
      const plain = [...new Map(changes)];
      const holders = plain.filter(([, subjects]) => subjects.includes(7)).map(([id]) => id);
      expect(plain.map(([id]) => [id, mentions.in(id)])).toEqual(plain);
      expect(mentions.holders([7]).sort()).toEqual(holders.sort());
      expect(mentions.count(7)).toBe(holders.length);
    }),
    { numRuns: 20 },
  );
});
