import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assistant, chat, page, testMemory, user } from '../../../tests/support/memory';
import { packSearch } from './pack';

const render = ({ card, text }) => `[${card.kind}] ${text}\n`;
const filler = (name) => Array.from({ length: 40 }, (_, at) => `Filler ${name} number ${at} goes here.`).join(' ');

it('quotes the sentences that matter, and stays within any budget', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember([
    chat([
      user('1', 'Where can I moor the barge?'),
      assistant('2', `${filler('a')} Moor the barge at Hoorn. It is free. ${filler('b')}`),
    ]),
    ...[1, 2, 3, 4].map((number) => page(`${number}`, `${filler(number)} A barge passed.`)),
  ]);
  const pack = (characters, excerpts) =>
    packSearch({ text: 'moor the barge' }, { characters, excerpts }, render, memory);
  expect((await pack(700, 16)).map(({ text }) => text).join('\n')).toContain('Moor the barge at Hoorn.\nIt is free.');
  await fc.assert(
    fc.asyncProperty(fc.nat(3_000), fc.nat(8), async (characters, most) => {
      const excerpts = await pack(characters, most);
      expect(excerpts.map(render).join('').length).toBeLessThanOrEqual(characters);
      expect(excerpts.length).toBeLessThanOrEqual(most);
    }),
    { seed: 3, numRuns: 25 },
  );
});
