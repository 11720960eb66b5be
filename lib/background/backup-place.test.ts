import { expect, it } from 'vitest';
import { nextPlace } from './backup-place';

it('takes turns within a folder, which a later installation does not write to', () => {
  const first = nextPlace({}, 1e12);
  expect(first).toEqual({ folder: expect.stringMatching(/^since [\d .-]+\d$/), file: 'a' });
  expect(nextPlace(first, 2e12)).toEqual({ ...first, file: 'b' });
  expect(nextPlace(nextPlace(first, 2e12), 3e12)).toEqual(first);
  expect(nextPlace({}, 2e12).folder).not.toBe(first.folder);
});
