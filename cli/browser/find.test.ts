import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { findBrowser } from './find';

const PATH = mkdtempSync(join(tmpdir(), 'throughline-path-'));
for (const name of ['brave-browser', 'my-browser']) writeFileSync(join(PATH, name), '');
afterAll(() => rmSync(PATH, { recursive: true }));

it('prefers the PATH to the usual places', () => {
  expect(findBrowser({ PATH })).toBe(join(PATH, 'brave-browser'));
});

it('prefers the setting, as a command or as a path', () => {
  const mine = join(PATH, 'my-browser');
  expect(findBrowser({ PATH, THROUGHLINE_BROWSER: 'my-browser' })).toBe(mine);
  expect(findBrowser({ PATH, THROUGHLINE_BROWSER: mine })).toBe(mine);
});

it('refuses a setting that names nothing', () => {
  expect(() => findBrowser({ PATH, THROUGHLINE_BROWSER: 'missing' })).toThrow('THROUGHLINE_BROWSER is "missing"');
});
