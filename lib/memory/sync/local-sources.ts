import { type Source, siteOf, stampOf } from '../../core/source';
import type { RowWrite } from '../../store/store';
import type { BackupEntry, EntryOf } from '../backup/entries';
import { sourceEntry } from '../backup/gather';
import { displacedVersion, localSource } from '../backup/restore-sources';
import { vectorsFor } from '../backup/vectors';
import { strengthInputsOf } from '../index/strength-inputs';
import type { Memory } from '../memory';
import type { SourceAlias } from '../sources/aliases';
import type { KeptOut } from '../sources/kept-out';
import { mergeSources } from '../sources/merge-sources';
import type { SourceChange, Tombstone } from '../sources/records';
import type { Commit } from './ledger';
import { type OffSync, staysHere } from './off-sync';
import type { LocalItem } from './version';

/** The new state of one item. With `isAfresh` it was forgotten in between, so nothing of the old state may remain. */
export type SyncUpdate = {
  before: LocalItem;
  entry: BackupEntry | undefined;
  isAfresh: boolean;
  /** The two copies that `entry` was merged from. */
  rivals?: [own: EntryOf<'source'>, other: EntryOf<'source'>];
};

/** The state of each item after `commit`, if there is one, has run. */
export type WrittenSources = { results: LocalItem[]; commit?: Commit };

function localOf(
  key: string,
  entry: BackupEntry | undefined,
  forgottenAt: number | undefined,
  off: OffSync,
): LocalItem {
  const isHeld = entry?.type === 'source' && staysHere(entry.source, siteOf(entry.source.url), off);
  return { key, entry, forgottenAt, isHeld };
}

export async function readSource(memory: Memory, id: string, off: OffSync): Promise<LocalItem | undefined> {
  const [source, [tombstone]] = await Promise.all([
    memory.sources.read(id),
    memory.store.read<Tombstone>('tombstones', [id]),
  ]);
  const forgottenAt = tombstone?.isExpired ? undefined : tombstone?.at;
  if (source) return localOf(`source:${source.digest}`, await sourceEntry(memory, source), forgottenAt, off);
  if (!tombstone) return undefined;
  const { digest, at, isExpired, isRestored } = tombstone;
  const key = `source:${digest}`;
  return isExpired ? { key } : { key, entry: { type: 'tombstone', digest, at }, forgottenAt, isRestored };
}

export async function readAlias({ store }: Memory, id: string): Promise<LocalItem | undefined> {
  const [alias] = await store.read<SourceAlias>('aliases', [id]);
  return alias && { key: `alias:${alias.name}`, entry: { type: 'alias', ...alias } };
}

export async function readKeptOut({ store }: Memory, id: string): Promise<LocalItem | undefined> {
  const [keptOut] = await store.read<KeptOut>('keptOut', [id]);
  return keptOut && { key: `kept-out:${keptOut.digest}`, entry: { type: 'kept-out', ...keptOut } };
}

/** The incoming source, keeping this device's shortening: each device shortens by its own budget. */
function withOwnForm(own: Source, other: Source): Source {
  const isSameText = stampOf(own) === stampOf(other);
  if (isSameText && (other.shortened || (own.shortened && !strengthInputsOf(other).staysWhole)))
    return { ...other, turns: own.turns, shortened: own.shortened };
  if (own.shortened || !other.shortened?.hasGrown) return other;
  return { ...other, turns: mergeSources(own, other).turns, shortened: undefined };
}

async function savedAs(memory: Memory, entry: EntryOf<'source'>): Promise<{ saved: SourceChange; writes: RowWrite[] }> {
  const other = await localSource(memory, entry);
  const { id, digest } = other;
  const before = await memory.sources.read(id);
  const after = before ? withOwnForm(before, other) : other;
  const tombstone = entry.outlived === undefined ? undefined : ({ digest, at: entry.outlived } satisfies Tombstone);
  const writes: RowWrite[] = [{ table: 'tombstones', key: id, value: tombstone }];
  if (after.turns !== before?.turns) writes.push({ table: 'dropped', key: id });
  return { saved: { before, after, vectors: vectorsFor(after, [entry], memory.index.model) }, writes };
}

/**
 * Prepares incoming sources. Call within the change queue. They are committed together with their versions, or after a
 * crash they could look like a forgetting made on this device.
 */
export async function writeSources(memory: Memory, updates: SyncUpdate[], off: OffSync): Promise<WrittenSources> {
  const { records } = memory;
  const now = memory.now();
  const [saves, writes, results]: [SourceChange[], RowWrite[], LocalItem[]] = [[], [], []];
  const ending = updates.flatMap(({ before: { entry: old }, entry, isAfresh }) =>
    old?.type === 'source' && (isAfresh || entry?.type === 'tombstone') ? [records.idOf(old.source.digest)] : [],
  );
  // Mark them as expired until that commit, since sync does not count expiry as a change.
  if (ending.length > 0) await memory.forgetting.forgetOnly(await Promise.all(ending), now, true);
  for (const { before, entry, rivals } of updates) {
    if (entry?.type === 'source') {
      const [own, other] = await Promise.all((rivals ?? []).map((rival) => localSource(memory, rival)));
      const version = own && other && rivals && (await displacedVersion(memory, own, other, rivals[1]));
      if (version) saves.push(version);
      const { saved, writes: more } = await savedAs(memory, entry);
      saves.push(saved);
      writes.push(...more);
      results.push(localOf(before.key, entry, entry.outlived, off));
    } else if (entry?.type === 'tombstone') {
      // Date the tombstone now, so that a tab that is still open here cannot capture the forgotten text again.
      const heardAt = before.entry?.type === 'source' ? Math.max(now, before.entry.source.capturedAt) : 0;
      const value: Tombstone = { digest: entry.digest, at: Math.max(entry.at, heardAt, before.forgottenAt ?? 0) };
      writes.push({ table: 'tombstones', key: await records.idOf(entry.digest), value });
      results.push(localOf(before.key, entry, value.at, off));
    } else if (entry?.type === 'alias') {
      const { type: _, ...value } = entry;
      writes.push({ table: 'aliases', key: await records.idOf(entry.name), value });
      results.push({ key: before.key, entry });
    } else if (entry?.type === 'kept-out') {
      const { type: _, ...value } = entry;
      writes.push({ table: 'keptOut', key: await records.idOf(entry.digest), value });
      results.push({ key: before.key, entry });
    } else results.push(before);
  }
  return {
    results,
    commit: (versions) =>
      records.save([...new Map(saves.map((save) => [save.after.id, save])).values()], [...writes, ...versions]),
  };
}
