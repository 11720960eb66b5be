import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectDir } from '../../cli/system/folders';
import { longestPassage } from '../../lib/memory/sources/split';

/** Real paragraphs of mixed length, one passage each, from the Markdown files of the installed packages. */
export async function paragraphs(count: number): Promise<string[]> {
  const folder = join(projectDir, 'node_modules');
  const found = new Set<string>();
  for (const name of (await readdir(folder, { recursive: true })).filter((path) => /\.md$/.test(path)).sort()) {
    const markdown = await readFile(join(folder, name), 'utf8');
    for (const paragraph of markdown.split(/\n\s*\n/)) {
      const isProse = /^[A-Z][^<>`|[\]]{60,}[.:]$/.test(paragraph);
      if (isProse && paragraph.length <= longestPassage) found.add(paragraph.replace(/\s+/g, ' '));
    }
  }
  // Most paragraphs are short, so every other passage joins as many as fit.
  const passages: string[] = [];
  for (const paragraph of found) {
    const last = passages.at(-1);
    if (last && passages.length % 2 === 0 && last.length + paragraph.length < longestPassage)
      passages[passages.length - 1] = `${last} ${paragraph}`;
    else passages.push(paragraph);
  }
  if (passages.length < count)
    throw new Error(`The installed packages hold only ${passages.length} passages of prose.`);
  return passages.slice(0, count);
}
