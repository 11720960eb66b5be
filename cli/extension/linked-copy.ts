import { copyFile, mkdir, readdir, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Makes `target` anew, with copies of the files in `source` and links to its folders. On Windows a junction is the only
 * link that needs no administrator, and it can name only a folder.
 */
export async function linkedCopy(source: string, target: string): Promise<void> {
  await rm(target, { recursive: true, force: true });
  await mkdir(target, { recursive: true });
  for (const entry of await readdir(source, { withFileTypes: true })) {
    const [from, to] = [join(source, entry.name), join(target, entry.name)];
    await (entry.isDirectory() ? symlink(from, to, 'junction') : copyFile(from, to));
  }
}
