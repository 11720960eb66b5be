import { expect, it } from 'vitest';
import { filtersOf, noFilters } from './filter-choice';

const day = (date) => new Date(2026, 2, date).getTime();
const now = day(20) + 5_000_000;
const periodOf = (choice) => filtersOf({ ...noFilters, ...choice }, now)?.period;

it('limits nothing until something is chosen', () => {
  expect(filtersOf(noFilters, now)).toBeUndefined();
  expect(filtersOf({ ...noFilters, date: 'range' }, now)).toBeUndefined();
});

it('starts a preset at local midnight', () => {
  expect([periodOf({ date: 'today' }).from, periodOf({ date: 'week' }).from]).toEqual([day(20), day(13)]);
});

it('includes both days of a range, in whichever order they were given, and leaves an empty end open', () => {
  const period = { from: day(2), to: day(5) };
  expect(periodOf({ date: 'range', first: '2026-03-02', last: '2026-03-04' })).toEqual(period);
  expect(periodOf({ date: 'range', first: '2026-03-04', last: '2026-03-02' })).toEqual(period);
  expect(periodOf({ date: 'range', last: '2026-03-04' })).toEqual({ from: 0, to: day(5) });
});
