import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addPosting, packPostings } from './postings';
import { TermCursor } from './term-cursor';

it('reads back, from any starting term, exactly the lists that were packed', () => {
  const unit = fc.constantFrom('a', 'b', 'é', '猫', '𠮷', '𠮸', 'international');
  const term = fc.string({ unit, minLength: 1, maxLength: 5 });
  const passages = fc.array(fc.oneof(fc.nat(9), fc.nat(200_000)), { minLength: 1, maxLength: 90, size: 'max' });
  const live = new Uint8Array(200_001).fill(1);
  fc.assert(
    fc.property(fc.dictionary(term, passages, { maxKeys: 80, size: 'max' }), term, (byTerm, from) => {
      const lists = new Map();
      for (const [name, list] of Object.entries(byTerm))
        for (const passage of list.sort((a, b) => a - b)) addPosting(lists, name, passage);
      const read = [];
      for (const cursor = new TermCursor(packPostings(lists), from); !cursor.done; cursor.next()) {
        const found = new Uint32Array(cursor.listBytes);
        const postings = [...found.subarray(0, cursor.readInto(found, 0, live))];
        const list = postings.flatMap((posting) => Array(posting & 255).fill(posting >>> 8));
        read.push([cursor.term, list]);
      }
      expect(read).toEqual(
        Object.keys(byTerm)
          .filter((name) => name >= from)
          .sort()
          .map((name) => [name, byTerm[name]]),
      );
    }),
    { seed: 1 },
  );
});
