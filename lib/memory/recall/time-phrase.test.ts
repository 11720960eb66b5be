import fc from 'fast-check';
import { expect, it } from 'vitest';
import { languageOf } from '../../core/text/language';
import { findTimePhrase } from './time-phrase';

// A Wednesday.
const now = new Date(2026, 5, 17, 12).getTime();
const day = (at) => new Date(at).toLocaleDateString('sv');
const find = (text) => findTimePhrase(text, now, languageOf(text));

it.each([
  ['the recipe from last March', 'last March', '2026-03-01', '2026-03-31'],
  ['the trip last June', 'last June', '2025-06-01', '2025-06-30'],
  ['what I read in September', 'in September', '2025-09-01', '2025-09-30'],
  ['taxes two weeks ago', 'two weeks ago', '2026-05-31', '2026-06-06'],
  ['flats in 2023', 'in 2023', '2023-01-01', '2023-12-31'],
  ['2023', '2023', '2023-01-01', '2023-12-31'],
  ['rent March 2024', 'March 2024', '2024-03-01', '2024-03-31'],
  ['the call on 7 July, 2023', 'on 7 July, 2023', '2023-07-07', '2023-07-07'],
  ['the news yesterday', 'yesterday', '2026-06-16', '2026-06-16'],
  ['bikes last week', 'last week', '2026-06-08', '2026-06-14'],
  ['the film on Friday', 'on Friday', '2026-06-12', '2026-06-12'],
  ['trips in the past three months', 'past three months', '2026-03-17', '2026-06-17'],
  ['rent since April', 'since April', '2026-04-01', '2026-06-17'],
  ['das Rezept vor zwei Wochen', 'vor zwei Wochen', '2026-05-31', '2026-06-06'],
  ['Miete März 2024', 'März 2024', '2024-03-01', '2024-03-31'],
  ['receta la semana pasada', 'la semana pasada', '2026-06-08', '2026-06-14'],
  ['le film il y a deux jours', 'il y a deux jours', '2026-06-15', '2026-06-15'],
  ['先週の記事', '先週', '2026-06-08', '2026-06-14'],
  ['2024年3月の家賃', '2024年3月', '2024-03-01', '2024-03-31'],
  ['昨天的文章', '昨天', '2026-06-16', '2026-06-16'],
  ['статья в марте', 'в марте', '2026-03-01', '2026-03-31'],
  ['recept gisteren', 'gisteren', '2026-06-16', '2026-06-16'],
])('reads %s', (text, typed, first, last) => {
  const { start, end, from, to } = find(text);
  expect([text.slice(start, end), day(from), day(to - 1)]).toEqual([typed, first, last]);
});

it.each([
  'may I march in the sun',
  'bake for 45 minutes',
  'version 1.2.3 or 10/12',
  'order A-2019-55',
  'the moon landing in July 1969',
  'Cyberpunk 2077',
  'mayo clinic',
  'Santo Domingo',
  'sunday roast',
  'node 18 set',
  'mysql error 2002',
  '#2024',
  'the launch in December 2026',
  'what to do on a Sunday',
  'the day before the exam',
  'иск в Верховном суде',
  '1977年3月の事件',
])('sees no time in %s', (text) => {
  expect(find(text)).toBeUndefined();
});

it('gives a span of the text and a past period, or nothing, for any text', () => {
  const word = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 4 }),
    fc.constantFrom(...'last since in 3 31 2024 weeks ago May Friday to 年 月 vor'.split(' ')),
  );
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const text = words.join(' ');
      const { start, end, from, to } = find(text) ?? { start: 0, end: 0, from: 0, to: 1 };
      expect(start <= end && end <= text.length && from < to && from <= now).toBe(true);
    }),
    { seed: 1, numRuns: 300 },
  );
});
