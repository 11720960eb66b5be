import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { projectDir } from '../../cli/system/folders';
import type { Bytes } from '../../lib/core/bytes/bytes';
import type { Capture } from '../../lib/core/capture';
import type { EnglishReader, Models } from '../../lib/core/model-calls';
import type { Source } from '../../lib/core/source';
import { loadMemory, type Memory } from '../../lib/memory/memory';
import { createDatabase, type Database } from '../../lib/store/database';
import type { KeySlot } from '../../lib/store/key-files';
import { Store } from '../../lib/store/store';
import { compileKernel, type KernelName } from '../assets/kernel';

/** What a browser profile would hold. It lives in this process, and can be opened again. A locked one needs its `master`. */
type Profile = { database: Database; slots: KeySlot[]; master?: Bytes };

function slot(): KeySlot {
  let content: Bytes = new Uint8Array();
  return {
    read: async () => content,
    async write(bytes) {
      content = bytes;
    },
  };
}

export function newProfile(): Profile {
  return { database: createDatabase({ indexedDB: new IDBFactory(), IDBKeyRange }), slots: [slot(), slot()] };
}

export async function loadKernel(name: KernelName = 'kernel'): Promise<WebAssembly.Module> {
  const publicDir = join(projectDir, 'public');
  const path = join(publicDir, 'wasm', `${name}.wasm`);
  if (!existsSync(path)) await compileKernel(publicDir, name);
  return WebAssembly.compile(await readFile(path));
}

/** It takes a second to load, which most tests need not spend. */
export const englishReader: EnglishReader = async (sentences, at) =>
  (await import('../../lib/memory/facts/read/english/reader')).englishReader(sentences, at);

/** The engine that the browser runs, in Node. */
export async function openMemory(
  { database, slots, master }: Profile,
  models: Models,
  now: () => number,
): Promise<Memory> {
  const memory = await loadMemory({
    store: await Store.open(database, slots, master),
    kernel: await loadKernel(),
    models,
    englishReader,
    now,
  });
  await memory.changes.settled();
  return memory;
}

/** Does all that the engine would do in the background. */
export async function catchUp(memory: Memory): Promise<void> {
  while (await memory.indexing.embedNext());
  while (await memory.derived.deriveNext());
}

export async function filledMemory(captures: Capture[], models: Models, now: () => number): Promise<Memory> {
  const memory = await openMemory(newProfile(), models, now);
  await memory.sources.remember(captures);
  await catchUp(memory);
  return memory;
}

export async function storedIn(memory: Memory): Promise<Source[]> {
  const sources = await Promise.all(memory.timeline.sourceIds({}).map((id) => memory.sources.read(id)));
  return sources.filter((source) => source !== undefined);
}
