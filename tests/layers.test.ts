import { spawnSync } from 'node:child_process';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { projectDir } from '../cli/system/folders';

const importing = (path: string) => `import { value } from '${path}'; export const copy = value;`;
const value = 'export const value = 1;';

const planted = {
  'lib/core/value.ts': value,
  'lib/memory/rightly.ts': importing('../core/value'),
  'lib/memory/value.ts': value,
  'lib/core/upwards.ts': importing('../memory/value'),
  'lib/memory/facts/circle.ts': `import type { Topic } from '../graph/circle'; export type Fact = { topic: Topic };`,
  'lib/memory/graph/circle.ts': `import type { Fact } from '../facts/circle'; export type Topic = { fact: Fact };`,
  'tests/fixtures/value.ts': value,
  'scripts/value.ts': value,
  'cli/from-tests.ts': importing('../tests/fixtures/value'),
  'cli/from-scripts.ts': importing('../scripts/value'),
  'lib/store/unlisted/value.ts': value,
  'scripts/unlisted/value.ts': value,
  'unlisted/value.ts': value,
};

it('refuses an import against the layers, a circle of types, and a folder without a row', async () => {
  const cwd = await mkdtemp(join(tmpdir(), 'throughline-layers-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(planted)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), text);
  }
  const linter = join(projectDir, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const args = [linter, '--config', join(projectDir, '.dependency-cruiser.js'), '--output-type', 'json', '.'];
  const { violations } = JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout).summary;
  expect(violations.map(({ from, rule }) => `${rule.severity} ${from}`).sort()).toEqual([
    'error cli/from-scripts.ts',
    'error cli/from-tests.ts',
    'error lib/core/upwards.ts',
    'error lib/memory/facts/circle.ts',
    'error lib/memory/graph/circle.ts',
    'error lib/store/unlisted/value.ts',
    'error scripts/unlisted/value.ts',
    'error unlisted/value.ts',
  ]);
});
