import { backupEntriesOf } from '../../lib/memory/backup/gather';
import { noSites } from '../../lib/memory/sync/choices';

/** What a backup of the memory holds, as it is read from the file. */
export async function everyEntry(memory) {
  const entries = [];
  for await (const entry of backupEntriesOf(memory, noSites, { onDone() {}, onDamaged() {} }))
    entries.push(JSON.parse(JSON.stringify(entry)));
  return entries;
}
