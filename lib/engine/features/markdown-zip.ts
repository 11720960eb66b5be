import type { Fact } from '../../core/fact';
import { markdownOf, pathOf, profileMarkdown } from '../../memory/backup/markdown';
import type { Memory } from '../../memory/memory';
import { zipOf } from './zip';

export function markdownZip(
  memory: Memory,
  sourceIds: string[],
  facts: Fact[],
  onDone: (share: number) => void,
): Promise<Blob> {
  async function* files(): AsyncGenerator<[string, string]> {
    yield ['About me.md', profileMarkdown(facts)];
    for (const [done, id] of sourceIds.entries()) {
      onDone(done / sourceIds.length);
      const source = await memory.sources.read(id);
      if (source) yield [pathOf(source), markdownOf(source)];
    }
  }
  return zipOf(files());
}
