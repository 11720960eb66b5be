import { vi } from 'vitest';
import { bringBack } from '../../lib/memory/backup/bring-back';
import { backupReader, writeBackup } from '../../lib/memory/backup/file';
import { backupEntriesOf } from '../../lib/memory/backup/gather';
import { restore as restoreEntries } from '../../lib/memory/backup/restore';
import { withTracesOpened, withTracesSealed } from '../../lib/memory/backup/traces';
import { recall } from '../../lib/memory/recall/recall';
import { catchUp, newProfile, openMemory, storedIn } from '../../scripts/node/memory';
import { today, wordModels } from './memory';

export const sites = { excluded: ['private.example'], allowed: [], chatOrigins: [] };
export const quiet = () => undefined;

/** With `sealedBy`, the file is a plain backup as the engine writes it. */
export async function backUpOf(memory, { secret = undefined, sealedBy = undefined, onDamaged = quiet } = {}) {
  const entries = backupEntriesOf(memory, sites, { onDone: quiet, onDamaged });
  let text = '';
  for await (const piece of writeBackup(
    sealedBy ? withTracesSealed(entries, memory, sealedBy) : entries,
    today,
    secret,
  ))
    text += piece;
  return text;
}

export async function restoreTo(memory, text, typed = '', { kept = undefined, ...options } = {}) {
  const read = await backupReader(new Blob([text]), typed);
  return restoreEntries(memory, withTracesOpened(read(quiet), typed, kept), options);
}

export async function bringBackTo(memory, text, digests) {
  await bringBack(memory, (await backupReader(new Blob([text]), ''))(quiet), digests);
}

export async function device(captures = []) {
  const [profile, models, clock] = [newProfile(), wordModels(), { now: today }];
  const memory = await openMemory(profile, models, () => clock.now);
  await memory.sources.remember(captures);
  await catchUp(memory);
  const damaged = vi.fn();
  return {
    ...profile,
    damaged,
    memory,
    models,
    clock,
    backUp: (secret?) => backUpOf(memory, { secret, onDamaged: damaged }),
    restore: (text, typed?, options?) => restoreTo(memory, text, typed, options),
    texts: async () => (await storedIn(memory)).flatMap(({ turns }) => turns.map(({ text }) => text)).sort(),
    idOf: async (text) => (await recall({ text }, memory)).cards[0].sourceId,
  };
}
