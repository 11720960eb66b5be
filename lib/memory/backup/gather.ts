import * as v from 'valibot';
import { longestLine } from '../../core/backup-header';
import type { BackedUpSettings } from '../../core/saved-settings';
import type { DeviceRules } from '../../core/sharing/time-limits';
import type { Source } from '../../core/source';
import type { Correction } from '../facts/corrections';
import { keptForms } from '../forms/kept-forms';
import type { Memory } from '../memory';
import type { SourceAlias } from '../sources/aliases';
import { withDroppedText } from '../sources/dropped-text';
import type { KeptOut } from '../sources/kept-out';
import type { Tombstone } from '../sources/records';
import { BackupEntry } from './entries';
import { writtenVectors } from './vectors';

type Listeners = { onDone(share: number): void; onDamaged(): void };

async function digestsOf(memory: Memory, ids: string[]): Promise<Map<string, string>> {
  const digests = new Map<string, string>();
  for (const id of ids) {
    const source = await memory.sources.read(id);
    if (source) digests.set(id, source.digest);
  }
  return digests;
}

export async function sourceEntry(memory: Memory, stored: Source): Promise<BackupEntry> {
  const { index, records } = memory;
  const { id, ...source } = withDroppedText(stored, (await records.droppedFrom([stored])).get(stored.id));
  const digests = await digestsOf(memory, source.leads?.flatMap(({ from }) => from ?? []) ?? []);
  const leads = source.leads?.map((lead) => ({ ...lead, from: digests.get(lead.from ?? '') }));
  const [tombstone] = await memory.store.read<Tombstone>('tombstones', [id]);
  // Include vectors only if the index holds exactly this text.
  const isCurrent = source.turns === stored.turns && index.holds(stored);
  return {
    type: 'source',
    source: { ...source, leads },
    outlived: tombstone?.at,
    vectors: isCurrent ? { model: index.model, values: writtenVectors(index.vectorsOf(id)) } : undefined,
  };
}

/** Topic numbers come from local row ids, so an edited topic is written as the list of its sources. */
async function arrangementEntry(memory: Memory): Promise<BackupEntry> {
  const { aliases, topics, placed } = memory.graph.arrangement.edits;
  const members = [...memory.graph.clustering.members(Object.keys(topics).map(Number))];
  const all = { ...Object.fromEntries(members.flatMap(([topic, ids]) => ids.map((id) => [id, topic]))), ...placed };
  const digests = await digestsOf(memory, Object.keys(all));
  return {
    type: 'arrangement',
    aliases,
    topics,
    placed: Object.fromEntries([...digests].map(([id, digest]) => [digest, all[id] ?? null])),
  };
}

/** Everything that cannot be derived again. Deletions come first, so that a restore meets them before any source. */
async function* allEntries(
  memory: Memory,
  { settings, ...sites }: BackedUpSettings,
  { onDone, onDamaged }: Listeners,
): AsyncGenerator<BackupEntry> {
  const { store } = memory;
  await memory.changes.settled();
  for await (const tombstone of store.values<Tombstone>('tombstones', onDamaged))
    yield { type: 'tombstone', ...tombstone };
  for await (const keptOut of store.values<KeptOut>('keptOut', onDamaged)) yield { type: 'kept-out', ...keptOut };
  for await (const alias of store.values<SourceAlias>('aliases', onDamaged)) yield { type: 'alias', ...alias };
  const { arrivedLimits: _, limitsAppliedAt: __, ...rules }: DeviceRules = memory.sharing.rules;
  yield { type: 'sharing', rules };
  yield { type: 'sites', ...sites };
  yield { type: 'settings', budget: memory.metabolism.budgetState.budget, settings };
  for await (const correction of store.values<Correction>('corrections', onDamaged))
    yield { type: 'correction', correction };
  let done = 0;
  for await (const source of store.values<Source>('sources', onDamaged)) {
    onDone(done++ / Math.max(done, memory.index.size().sources));
    yield await sourceEntry(memory, source);
  }
  yield await arrangementEntry(memory);
  yield { type: 'forms', digests: [...(await digestsOf(memory, await keptForms(store))).values()] };
}

/**
 * The entries of a backup. One that a restore would refuse is reported as damaged and left out, since it would make the
 * whole file unusable.
 */
export async function* backupEntriesOf(
  memory: Memory,
  outside: BackedUpSettings,
  listeners: Listeners,
): AsyncGenerator<BackupEntry> {
  for await (const entry of allEntries(memory, outside, listeners)) {
    if (v.is(BackupEntry, entry) && JSON.stringify(entry).length <= longestLine) yield entry;
    else listeners.onDamaged();
  }
}
