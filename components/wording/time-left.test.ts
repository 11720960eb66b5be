import { expect, it } from 'vitest';
import { timeLeft } from './time-left';

it.each([
  [0, 5_000, 1, ''],
  [0.1, 100, 0.9, ''],
  [0.5, 5_000, 0.5, 'Under a minute left'],
  [0.1, 20_000, 0.9, 'About 3 minutes left'],
  [0.01, 120_000, 0.9, 'About 3 hours left'],
])('%d in %d ms with %d to go reads “%s”', (gained, elapsedMs, remaining, text) => {
  expect(timeLeft(gained, elapsedMs, remaining)).toBe(text);
});
