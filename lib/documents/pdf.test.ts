import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pdfOf, sideBySide } from '../../tests/fixtures/pdf';
import { readPdf } from './pdf';
import { inReadingOrder } from './reading-order';

const readMap = async (name) => new Uint8Array(await readFile(`node_modules/pdfjs-dist/cmaps/${name}`));
const read = (file) => readPdf(new Uint8Array(file), readMap);
const lines = (name, count) => Array.from({ length: count }, (_, at) => `line ${at} of the ${name} column runs on`);

it('reads a title, then each column, then what lies under both', async () => {
  const [left, right] = [lines('left', 4), lines('right', 5)];
  const footnote = 'A footnote that runs under both of the columns, from the one side of the page to the other.';
  const drawn = [[footnote, 40, 400], ...sideBySide([left, right], 100), ['On the keeping of bees', 200, 60, 18]];
  expect(await read(pdfOf([drawn, [], [['The third page.', 40, 60]]], { title: 'Bees' }))).toEqual({
    title: 'Bees',
    pages: [['On the keeping of bees', left.join(' '), right.join(' '), footnote].join('\n\n'), '', 'The third page.'],
  });
});

it('reads a table by rows, and mends a word that a line broke', async () => {
  const prose = sideBySide([['The harvest was a good deal larger than any-', 'one had expected.']], 60);
  const table = sideBySide(
    [
      ['Hive', 'North', 'South', 'East'],
      ['Kilos', '12', '9', '14'],
    ],
    120,
    100,
  );
  expect((await read(pdfOf([[...prose, ...table]]))).pages).toEqual([
    'The harvest was a good deal larger than anyone had expected.\n\nHive | Kilos\nNorth | 12\nSouth | 9\nEast | 14',
  ]);
});

it('reads a Japanese font through its character map', async () => {
  expect((await read(pdfOf([[['蜂蜜は春と秋に採れます', 40, 60]]]))).pages).toEqual(['蜂蜜は春と秋に採れます']);
});

it('names the cause when there is nothing to read', async () => {
  const text = [[['Some words to read.', 40, 60]]];
  const key = `<${'ab'.repeat(32)}>`;
  const trailer = `/ID [<aa> <aa>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`;
  await expect(read(pdfOf([[], [['2', 300, 760]]]))).rejects.toThrow('is a scan');
  await expect(read(pdfOf(text, { trailer }))).rejects.toThrow('needs a password');
  await expect(read(pdfOf(text).subarray(0, 200))).rejects.toThrow('damaged or cut short');
});

it('orders any columns, however they are drawn', () => {
  const layout = fc.record({
    counts: fc.array(fc.integer({ min: 3, max: 12 }), { minLength: 1, maxLength: 4 }),
    shift: fc.integer({ min: 0, max: 11 }),
    order: fc.infiniteStream(fc.nat()),
  });
  fc.assert(
    fc.property(layout, ({ counts, shift, order }) => {
      const runs = counts.flatMap((count, column) =>
        lines(column, count).map((text, row) => {
          const left = column * 140;
          return { text, left, right: left + 125 - (row % 3) * 8, baseline: row * 12 + (column % 2) * shift, size: 10 };
        }),
      );
      const shuffled = runs.map((run) => [order.next().value, run]).sort(([a], [b]) => a - b);
      const text = inReadingOrder(shuffled.map(([, run]) => run));
      expect(text.replace(/\s+/g, ' ')).toBe(runs.map((run) => run.text).join(' '));
    }),
    { seed: 4, numRuns: 200 },
  );
});
