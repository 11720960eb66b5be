import { mkdir, readdir, readFile, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildDir } from '../../scripts/folders';
import { test } from '.';

/** No test can answer the browser's own prompt, so this copy of the build holds the optional permissions from the start. */
export async function buildWithAllPermissions(): Promise<string> {
  const extensionDir = test.info().outputPath('build');
  await mkdir(extensionDir, { recursive: true });
  const { optional_permissions: optional, ...rest } = JSON.parse(
    await readFile(join(buildDir, 'manifest.json'), 'utf8'),
  );
  await writeFile(
    join(extensionDir, 'manifest.json'),
    JSON.stringify({ ...rest, permissions: [...rest.permissions, ...optional] }),
  );
  for (const name of await readdir(buildDir))
    if (name !== 'manifest.json') await symlink(join(buildDir, name), join(extensionDir, name));
  return extensionDir;
}
