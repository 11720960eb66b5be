import { expect, it } from 'vitest';
import { leftOutOn } from './left-out';

const s3 = { THROUGHLINE_S3: 'http://127.0.0.1:9000' };
const complete = { firefoxVersion: 153, platform: 'linux', env: s3 };

it.each([
  [{ firefoxVersion: 0 }, 'tests/firefox/*.spec.ts'],
  [{ firefoxVersion: 140 }, 'tests/firefox/*.spec.ts'],
  [{ env: {} }, 'tests/sync/bucket.spec.ts'],
  [{ platform: 'win32' }, 'tests/tools.spec.ts'],
])('with %o leaves out %s, unless all tests must run', (lack, files) => {
  const machine = { ...complete, ...lack };
  expect(leftOutOn(machine)).toMatchObject([{ files }]);
  expect(() => leftOutOn({ ...machine, env: { ...machine.env, THROUGHLINE_ALL_TESTS: '1' } })).toThrow(files);
});

it('leaves nothing out on a machine that has everything', () => {
  expect(leftOutOn({ ...complete, env: { ...s3, THROUGHLINE_ALL_TESTS: '1' } })).toEqual([]);
});
