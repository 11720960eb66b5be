import type { Memory } from '../memory';
import { type KeptOut, withRefusal } from '../sources/kept-out';
import { asVersion, hasVersions } from '../sources/versions';
import type { BackupEntry, EntryOf } from './entries';
import { restoreSources } from './restore-sources';

/** Call within the change queue. Parts that were forgotten before the backup was made stay forgotten. */
async function bringOneBack(memory: Memory, entry: EntryOf<'source'>): Promise<void> {
  const { records } = memory;
  const now = memory.now();
  const { digest } = entry.source;
  await records.unforget(hasVersions(entry.source) ? [digest, asVersion(entry.source).digest] : [digest], now);
  const id = await records.idOf(digest);
  const [here, [lifted]] = await Promise.all([memory.sources.read(id), memory.store.read<KeptOut>('keptOut', [id])]);
  const since = Math.max(now, here?.untrimmedAt ?? 0) + 1;
  const trims = entry.source.trims?.map((trim, place) => ({ ...trim, at: since + place }));
  const prints = trims?.flatMap((trim) => trim.prints) ?? [];
  if (prints.length > 0) {
    const value = withRefusal(lifted, digest, { of: 'turns', at: now, prints });
    await memory.store.commit([{ table: 'keptOut', key: id, value }]);
  }
  // Date it now, so that it wins over the deletion that another backup may still hold.
  await restoreSources(memory, [{ ...entry, source: { ...entry.source, trims, changedAt: now } }]);
}

/** Restores the sources with these digests, though the user has forgotten them or a part of them. Nothing else changes. */
export async function bringBack(memory: Memory, entries: AsyncIterable<BackupEntry>, digests: string[]): Promise<void> {
  const wanted = new Set(digests);
  for await (const entry of entries) {
    if (entry.type !== 'source' || !wanted.has(entry.source.digest)) continue;
    await memory.changes.run(() => bringOneBack(memory, entry));
    await memory.indexing.compact({ purge: false });
  }
}
