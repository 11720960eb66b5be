import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { markdownOf, pathOf, profileMarkdown } from '../memory/backup/markdown';
import type { Fact } from '../memory/facts/fact';
import type { Memory } from '../memory/memory';

export async function markdownZip(
  memory: Memory,
  sourceIds: string[],
  facts: Fact[],
  onDone: (share: number) => void,
): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
  await zip.add('About me.md', new TextReader(profileMarkdown(facts)));
  for (const [done, id] of sourceIds.entries()) {
    onDone(done / sourceIds.length);
    const source = await memory.read(id);
    if (source) await zip.add(pathOf(source), new TextReader(markdownOf(source)));
  }
  return zip.close();
}
