import { expect, it } from 'vitest';
import { capturesPerMinute, rateLimiter } from './rate-limit';

it('limits each tab on its own, for a minute', () => {
  let now = 0;
  const count = rateLimiter(() => now, capturesPerMinute, 'captures');
  for (let sent = 0; sent < capturesPerMinute; sent++) count(1);
  expect(() => count(1)).toThrow('more than 120 captures in a minute');
  expect(() => count(2)).not.toThrow();
  now = 60_000;
  expect(() => count(1)).not.toThrow();
});
