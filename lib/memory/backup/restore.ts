import type { SiteLists } from '../../core/saved-settings';
import type { SharingRules } from '../../core/sharing/policy';
import { afterRestore } from '../../core/sharing/restored-rules';
import { budgets } from '../../core/storage-budget';
import type { RowWrite } from '../../store/store';
import type { Correction } from '../facts/corrections';
import { keepForms, keptForms } from '../forms/kept-forms';
import type { Memory } from '../memory';
import { type KeptOut, mergeKeptOut } from '../sources/kept-out';
import type { Tombstone } from '../sources/records';
import type { BackupEntry, EntryOf } from './entries';
import { newTally, restoreSources, type SourceTally } from './restore-sources';

export type RestoreTally = SourceTally & {
  /** How many sources were forgotten here because the backup lists them as forgotten. */
  forgotten: number;
  /** The memory had no sources before. */
  wasEmpty: boolean;
  /** The list of what was forgotten is sealed, and was not opened. */
  isPartlySealed?: boolean;
  /** What the backup holds of these, whether or not it was applied. */
  sites?: SiteLists;
  settings?: EntryOf<'settings'>['settings'];
  rules?: SharingRules;
  budget?: number;
};

export type RestoreOptions = {
  /** Whether this memory has a passphrase, which the guard on sensitive kinds needs. */
  hasPassphrase?: boolean;
};

const entriesPerCommit = 64;

async function restoreKeptOut({ store }: Memory, entries: EntryOf<'kept-out'>[]): Promise<void> {
  const keys = await Promise.all(entries.map(({ digest }) => store.rowId(digest)));
  const known = await store.read<KeptOut>('keptOut', keys);
  await store.commit(
    entries.map(
      (entry, at): RowWrite => ({ table: 'keptOut', key: keys[at] as string, value: mergeKeptOut(known[at], entry) }),
    ),
  );
}

async function restoreTombstones(memory: Memory, entries: EntryOf<'tombstone'>[], tally: RestoreTally): Promise<void> {
  const { records } = memory;
  const writes: RowWrite[] = [];
  for (const { digest, at, isExpired } of entries) {
    const id = await records.idOf(digest);
    const [[source], [known]] = await Promise.all([
      records.read([id]),
      memory.store.read<Tombstone>('tombstones', [id]),
    ]);
    // A source that has changed since was visited again, or brought back by Undo.
    if ((known && known.at >= at) || (source && source.changedAt > at)) continue;
    // Another device's time limit deletes nothing here, and does not replace the user's own tombstone.
    if (isExpired && (source || known)) continue;
    if (source) tally.forgotten += (await memory.forgetting.forgetOnly([id], at)).sources.length;
    const value: Tombstone = { digest, at: Math.max(at, source?.capturedAt ?? 0), isExpired, isRestored: true };
    writes.push({ table: 'tombstones', key: id, value });
  }
  await memory.store.commit(writes);
}

async function restoreAliases({ store }: Memory, entries: EntryOf<'alias'>[]): Promise<void> {
  const keys = await Promise.all(entries.map(({ name }) => store.rowId(name)));
  const known = await store.read('aliases', keys);
  await store.commit(
    entries.flatMap(({ type: _, ...value }, at): RowWrite[] =>
      known[at] ? [] : [{ table: 'aliases', key: keys[at] as string, value }],
    ),
  );
}

async function restoreArrangement(memory: Memory, { aliases, topics, placed }: EntryOf<'arrangement'>): Promise<void> {
  const local = await Promise.all(
    Object.entries(placed).map(async ([digest, topic]) => [await memory.store.rowId(digest), topic] as const),
  );
  const present = local.filter(([id]) => memory.index.placeOf(id));
  const used = Object.entries(topics).filter(([topic]) => present.some(([, its]) => its === Number(topic)));
  await memory.graph.arrangement.amend((edits) => ({
    aliases: { ...aliases, ...edits.aliases },
    topics: { ...Object.fromEntries(used), ...edits.topics },
    placed: { ...Object.fromEntries(present), ...edits.placed },
  }));
}

async function restoreBatch(memory: Memory, batch: BackupEntry[], tally: RestoreTally): Promise<void> {
  const { store, changes } = memory;
  const of = <Type extends BackupEntry['type']>(wanted: Type): EntryOf<Type>[] =>
    batch.filter((entry): entry is EntryOf<Type> => entry.type === wanted);
  await changes.run(async () => {
    await restoreTombstones(memory, of('tombstone'), tally);
    await restoreKeptOut(memory, of('kept-out'));
    await restoreAliases(memory, of('alias'));
    await restoreSources(memory, of('source'), tally);
  });
  for (const entry of of('arrangement')) await restoreArrangement(memory, entry);
  for (const { digests } of of('forms'))
    await keepForms(store, [
      ...(await keptForms(store)),
      ...(await Promise.all(digests.map((digest) => store.rowId(digest)))),
    ]);
  for (const { type: _, ...sites } of of('sites')) tally.sites = sites;
  if (of('sealed').length > 0) tally.isPartlySealed = true;
  await memory.indexing.compact({ purge: false });
}

/** Restores the budget into an empty memory. Consent to shortening is never restored. */
async function restoreSettings(
  { metabolism }: Memory,
  { budget, settings }: EntryOf<'settings'>,
  tally: RestoreTally,
): Promise<void> {
  Object.assign(tally, { budget, settings });
  if (tally.wasEmpty && metabolism.budgetState.budget === budgets.usual && budget !== budgets.usual)
    await metabolism.configure({ budget, agreed: false });
}

/** Merges entries into the memory. Doing it twice, or again after an interruption, gives the same as doing it once. */
export async function restore(
  memory: Memory,
  entries: AsyncIterable<BackupEntry>,
  { hasPassphrase }: RestoreOptions = {},
): Promise<RestoreTally> {
  const wasEmpty = memory.index.size().sources === 0;
  const tally: RestoreTally = { ...newTally(), forgotten: 0, wasEmpty };
  const batch: BackupEntry[] = [];
  // By id, because a plain backup may hold a correction twice: in part, and whole in its sealed entry.
  const corrections = new Map<string, Correction>();
  for await (const entry of entries) {
    if (entry.type === 'correction') corrections.set(entry.correction.id, entry.correction);
    else if (entry.type === 'settings') await restoreSettings(memory, entry, tally);
    else if (entry.type === 'sharing') {
      tally.rules = entry.rules;
      await memory.sharing.amend((own) => afterRestore(own, entry.rules, { isEmpty: wasEmpty, hasPassphrase }));
    } else if (batch.push(entry) === entriesPerCommit) await restoreBatch(memory, batch.splice(0), tally);
  }
  await restoreBatch(memory, batch, tally);
  if (corrections.size > 0) await memory.profile.adopt([...corrections.values()]);
  return tally;
}
