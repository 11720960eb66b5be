import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { linkedCopy } from '../../cli/extension/linked-copy';
import { buildDir } from '../../cli/system/folders';
import { test } from '.';

async function buildWith(change: (required: string[], optional: string[]) => string[]): Promise<string> {
  const extensionDir = test.info().outputPath('build');
  await linkedCopy(buildDir, extensionDir);
  const { optional_permissions: optional, ...rest } = JSON.parse(
    await readFile(join(buildDir, 'manifest.json'), 'utf8'),
  );
  await writeFile(
    join(extensionDir, 'manifest.json'),
    JSON.stringify({ ...rest, permissions: change(rest.permissions, optional) }),
  );
  return extensionDir;
}

/** No test can answer the browser's own prompt, so this copy of the build holds the optional permissions from the start. */
export const buildWithAllPermissions = (): Promise<string> =>
  buildWith((required, optional) => [...required, ...optional]);

/** DevTools cannot hold unlimited storage to a quota. A full disk gives the same error as a quota does. */
export const buildWithQuota = (): Promise<string> =>
  buildWith((required) => required.filter((name) => name !== 'unlimitedStorage'));
