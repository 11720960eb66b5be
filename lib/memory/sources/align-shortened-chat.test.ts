import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assistant, chat, day, today, user } from '../../../tests/support/memory';
import { formOf } from '../../core/source';
import { shorten } from '../metabolism/shorten';
import { mergeCapture } from './merge-capture';

const then = today - 400 * day;
const quotes = [0, 4, 8].map((at) => `I own gadget${at} from Porto.`);
const answer = (at) =>
  Array.from({ length: 12 }, (_, line) => `Answer ${at} covers topic${at}x${line} at some length.`).join(' ');
const turns = quotes.flatMap((quote, round) => {
  const at = round * 4;
  return [
    user(`${at}`, `${quote} What does it do?`),
    assistant(`${at + 1}`, answer(at)),
    user(`${at + 2}`, 'Thanks!'),
    assistant(`${at + 3}`, 'Sure.'),
  ];
});
const exported = (at) =>
  chat(
    turns.map((turn) => ({ ...turn, id: `e${turn.id}` })),
    { whole: true, at },
  );

/** Four turns or more, so that it shares one with what is left. */
function inView(first, count, at) {
  const shown = turns
    .slice(first, first + count)
    .map((turn, place) => ({ ...turn, gapBefore: place === 0 && first > 0 }));
  return chat(shown, { at, toEnd: first + count >= turns.length });
}

it('keeps evidence once and under its date, through any shortenings, visits and imports', () => {
  const step = fc.oneof(
    fc.constantFrom('shorten', 'old export', 'new export'),
    fc.tuple(fc.nat(8), fc.integer({ min: 4, max: 12 })),
  );
  const identity = { id: 'id', digest: 'digest' };
  fc.assert(
    fc.property(fc.boolean(), fc.array(step, { maxLength: 6 }), (isImported, steps) => {
      let source = mergeCapture(undefined, isImported ? exported(then) : inView(0, 12, then), identity).after;
      for (const [days, each] of steps.entries()) {
        const at = today + days * day;
        if (Array.isArray(each)) source = mergeCapture(source, inView(...each, at), identity).after;
        else if (each !== 'shorten')
          source = mergeCapture(source, exported(each === 'old export' ? then : at), identity).after;
        else if (formOf(source) !== 'gist') source = shorten(source, quotes, at);
        for (const quote of quotes) {
          const holders = source.turns.filter(({ author, text }) => author === 'self' && text.includes(quote));
          expect(holders.map(({ at }) => at)).toEqual([then]);
        }
      }
    }),
    { seed: 1, numRuns: 1_000 },
  );
});
