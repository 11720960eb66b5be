import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildDir, dataDir, packedExtensionDir } from '../system/folders';
import { copyModels } from './models';

const stampName = 'stamp.txt';

async function filesIn(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for (const path of (await readdir(folder, { recursive: true })).sort())
    if ((await stat(join(folder, path))).isFile()) files.set(path, await readFile(join(folder, path)));
  return files;
}

/** Makes `target` a copy of `packed` with what `complete` adds, unless it is one already. A failure leaves it as it was. */
export async function unpack(
  packed: string,
  target: string,
  complete: (folder: string) => Promise<void>,
): Promise<void> {
  const files = await filesIn(packed);
  const stamp = [...files]
    .reduce((hash, [path, bytes]) => hash.update(path).update(bytes), createHash('sha256'))
    .digest('hex');
  if (stamp === (await readFile(join(target, stampName), 'utf8').catch(() => ''))) return;
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(`${target}-`);
  try {
    await complete(staging);
    // Written anew, since a copy would keep the modes of a read-only installation.
    for (const [path, bytes] of files) {
      await mkdir(dirname(join(staging, path)), { recursive: true });
      await writeFile(join(staging, path), bytes);
    }
    await writeFile(join(staging, stampName), stamp);
    await rm(target, { recursive: true, force: true });
    await rename(staging, target);
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** A checkout's build, or else the package's extension with its models, in a folder that stays the same across updates. */
export async function readyExtension(): Promise<string> {
  if (existsSync(buildDir)) return buildDir;
  if (!existsSync(packedExtensionDir)) throw new Error('The extension has not been built. Run "npm run build".');
  const folder = join(dataDir, 'extension');
  await unpack(packedExtensionDir, folder, copyModels);
  return folder;
}
