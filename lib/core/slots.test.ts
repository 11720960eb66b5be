import { expect, it } from 'vitest';
import { slotNames, slots } from './slots';

const slotsWhere = (test) => slotNames.filter((slot) => test(slots[slot]));

it('keeps sensitive slots off the map, and contact details and identifiers out of an introduction', () => {
  expect(slotsWhere(({ sensitive, graph }) => sensitive && graph)).toEqual([]);
  expect(
    slotsWhere(({ sensitive, introduced }) => introduced && ['contact', 'identifier'].includes(sensitive)),
  ).toEqual([]);
});

it('gives each slot its own label, and its own place in an introduction', () => {
  const rules = Object.values(slots);
  const places = rules.flatMap(({ introduced }) => (introduced ? [introduced.place] : []));
  expect(new Set(rules.map(({ label }) => label)).size).toBe(rules.length);
  expect(new Set(places).size).toBe(places.length);
});

it('ends each statement for training with its value', () => {
  expect(slotsWhere(({ training: { phrasing } }) => phrasing && !phrasing[0].endsWith(' %'))).toEqual([]);
});
