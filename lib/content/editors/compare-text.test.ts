import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  additionTo,
  hasSameWords,
  isInsertedAmongTyping,
  isInsertedOnce,
  keepsDraft,
  stillHolds,
  withoutSpace,
} from './compare-text';

// Few letters, so that the draft and the text often look alike.
const words = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n', '😀'), maxLength: 8 });
const someWords = words.filter((text) => text.trim() !== '');
const seeded = { seed: 7, numRuns: 500 };

it('accepts the text once at any place, whatever becomes of white space', () => {
  fc.assert(
    fc.property(words, words, someWords, (head, tail, text) => {
      const after = `${head}${text}${tail}`.replaceAll('\n', '').replaceAll(' ', '\u00a0');
      expect(isInsertedOnce(after, head + tail, text)).toBe(true);
      expect(isInsertedAmongTyping(`${head}<${withoutSpace(text)}>!${tail}`, head + tail, `<${text}>`)).toBe(true);
    }),
    seeded,
  );
});

it('accepts nothing else', () => {
  fc.assert(
    fc.property(words, words, someWords, fc.nat(), (head, tail, text, turn) => {
      const [own, added] = [withoutSpace(head + tail), withoutSpace(text)];
      const right = withoutSpace(head + text + tail);
      const turned = right.slice(turn % right.length) + right.slice(0, turn % right.length);
      const rightOnes = Array.from({ length: own.length + 1 }, (_, at) => own.slice(0, at) + added + own.slice(at));
      for (const after of [turned, added, own, own + added + added, own + own + added]) {
        expect(isInsertedOnce(after, own, added)).toBe(rightOnes.includes(after));
      }
    }),
    seeded,
  );
});

it('does not take typing for a draft that was wiped, or a text that was doubled', () => {
  expect(isInsertedAmongTyping('one two!', 'Dear team', 'one two')).toBe(false);
  expect(isInsertedAmongTyping('Dear team one one!', 'Dear team', 'one')).toBe(false);
  expect(stillHolds('Dear old team', 'Dear team')).toBe(true);
  expect(stillHolds('team Dear', 'Dear team')).toBe(false);
});

it('tells a draft that was added to from one whose letters are only in the text', () => {
  expect(keepsDraft('Sam: Dear one two team, hello', 'Dear team', 'one two')).toBe(true);
  expect(keepsDraft('Dear team', 'Dear team', 'one two')).toBe(true);
  expect(keepsDraft('one two', 'no', 'one two')).toBe(false);
  expect(keepsDraft('Dear one two', 'Dear team', 'one two')).toBe(false);
});

it('finds an addition whose removal leaves the draft', () => {
  fc.assert(
    fc.property(words, words, someWords, (head, tail, text) => {
      const without = (whole: string): string => {
        const { start, end } = additionTo(head + tail, whole) ?? { start: 0, end: 0 };
        return whole.slice(0, start) + whole.slice(end);
      };
      expect(hasSameWords(without(head + text + tail), head + tail)).toBe(true);
      expect(without(`${head}<${text}>${tail}`)).toBe(head + tail);
      expect(without(`${head}${tail}\n\n<${text}>\n`)).toBe(head + tail);
    }),
    seeded,
  );
  expect(additionTo('Dear team', 'one two three')).toBeUndefined();
});
