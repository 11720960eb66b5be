import { expect, it } from 'vitest';
import { fullDate, shortDate } from './dates';

const at = (local: string): number => new Date(local).getTime();

it('counts calendar days, not hours', () => {
  const now = at('2026-01-01T00:10');
  expect(shortDate(at('2026-01-01T00:01'), now)).toBe('Today');
  expect(shortDate(at('2025-12-31T23:59'), now)).toBe('Yesterday');
  expect(shortDate(at('2025-12-30T23:59'), now)).toBe(fullDate(at('2025-12-30T23:59')));
});

it('leaves out the year while it is this year', () => {
  expect(shortDate(at('2026-03-04T12:00'), at('2026-09-01T12:00'))).not.toContain('2026');
});
