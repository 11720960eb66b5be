import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { describe, expect, it, vi } from 'vitest';
import { starterPage, starterQuestion } from '../../cli/demo/sample';
import { fromBase64 } from '../../lib/core/bytes/bytes';
import { pairingIn } from '../../lib/core/pairing';
import { backupReader } from '../../lib/memory/backup/file';
import { restore } from '../../lib/memory/backup/restore';
import { withTracesOpened } from '../../lib/memory/backup/traces';
import { loadMemory } from '../../lib/memory/memory';
import { recall } from '../../lib/memory/recall/recall';
import { Sync } from '../../lib/memory/sync/sync';
import { readSettings } from '../../lib/protocol/settings/settings';
import { createDatabase, refuseNewerDatabase } from '../../lib/store/database';
import { PassphraseLock } from '../../lib/store/lock';
import { Store } from '../../lib/store/store';
import { catchUp, englishReader, loadKernel, newProfile, openMemory, storedIn } from '../../scripts/node/memory';
import { nodeModels } from '../../scripts/node/models';
import { roundOptions, testPlace } from '../support/sync';
import { essays, forgottenPage, passphrase, reopenedChat, savedAt, sites, waitingNote } from './sample';

const stored = vi.hoisted(() => ({ local: {} }));
vi.mock('wxt/browser', () => ({
  browser: { storage: { local: { get: async () => stored.local }, session: { get: async () => ({}) } } },
}));

const here = fileURLToPath(new URL('.', import.meta.url));
const models = await nodeModels();
const now = () => savedAt + 3_600_000;

const sourcesIn = (release) => (release === 'v1' ? 4 : 8);

async function expectWhole(memory, release) {
  await catchUp(memory);
  const sources = await storedIn(memory);
  const holding = (words) => sources.find(({ turns }) => turns.some(({ text }) => text.includes(words)));
  const starter = holding(starterPage.paragraphs.join('\n'));
  expect(sources).toHaveLength(sourcesIn(release));
  expect(starter.pins).toMatchObject([{ quote: 'Grey liquid on top' }]);
  expect(holding('HG601')).toMatchObject({ space: 'work', neverShare: true });
  expect(holding('Mint, chives').turns).toHaveLength(2);
  expect((await recall({ text: starterQuestion }, memory)).cards[0].sourceId).toBe(starter.id);
  expect(memory.graph.topics.of(starter.id).name).toBe('Baking');
  const facts = memory.profile.facts().map(({ value }) => value);
  expect(facts).toEqual(expect.arrayContaining(['Porto', 'vegetarian']));
  expect(facts).not.toContain('peanuts');
  expect(await memory.sources.remember([forgottenPage])).toEqual(['forgotten']);
  if (release === 'v1') return;
  expect(holding(essays[0]).versionOf).toBe(holding(essays[1]).digest);
  expect(holding('teapot').isPrivate).toBe(true);
  await memory.sources.remember([reopenedChat]);
  const { turns, earlier } = await memory.sources.read(holding('mildest').id);
  expect(turns.map(({ id }) => id)).toEqual(['q2', 'b2']);
  expect(earlier).toMatchObject([{ turns: [{ text: 'Oolong, I think.' }] }]);
}

/** The database as that version left it, without any of today's code. */
function databaseOf({ version, tables }) {
  const factory = new IDBFactory();
  const opening = factory.open('throughline', version);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(tables)) {
      const table = opening.result.createObjectStore(name);
      for (const [key, bytes] of rows) table.put(fromBase64(bytes), key);
    }
  };
  return new Promise((resolve) => {
    opening.onsuccess = () => resolve(factory, opening.result.close());
  });
}

describe.each(readdirSync(here).filter((name) => /^v\d+$/.test(name)))('what %s stored', (release) => {
  const read = (...path) => readFile(join(here, release, ...path));
  async function syncLog() {
    const place = testPlace();
    for (const name of readdirSync(join(here, release, 'sync'))) place.files.set(name, await read('sync', name));
    return place;
  }

  it('opens as a database, with its passphrase, inbox, log and pairing', async () => {
    const saved = JSON.parse(await read('database.json'));
    const [indexedDB, { slots }] = [await databaseOf(saved), newProfile()];
    await slots[0].write(fromBase64(saved.keyFile));
    await refuseNewerDatabase(indexedDB);
    const master = await new PassphraseLock(slots).masterBy({ typed: passphrase });
    const store = await Store.open(createDatabase({ indexedDB, IDBKeyRange }), slots, master);
    const memory = await loadMemory({ store, kernel: await loadKernel(), models, englishReader, now });
    await memory.changes.settled();
    await memory.indexing.repair(() => undefined);
    await expectWhole(memory, release);
    expect(memory.sharing.activity.list()).toMatchObject([{ destination: 'chat.example' }]);
    expect(memory.sharing.rules.grants).toHaveProperty(['chat.example']);
    expect(await memory.metabolism.rescuable()).toHaveLength(1);
    const place = await syncLog();
    const sync = await Sync.open(memory, () => place);
    expect((await sync.round(roundOptions)).troubles).toEqual([]);
    await memory.sources.drainInbox();
    expect((await recall({ text: 'inbox' }, memory)).cards[0].matches[0].text).toBe(waitingNote.text);
  });

  it.each(['plain', 'encrypted'])('restores as a backup, %s', async (name) => {
    const memory = await openMemory(newProfile(), models, now);
    const entries = await backupReader(new Blob([await read(`${name}.throughline`)]), passphrase);
    expect(
      await restore(
        memory,
        withTracesOpened(
          entries(() => undefined),
          passphrase,
          undefined,
        ),
      ),
    ).toMatchObject({ added: sourcesIn(release), sites });
    await expectWhole(memory, release);
  });

  it('is taken in as a sync log', async () => {
    const [memory, place] = [await openMemory(newProfile(), models, now), await syncLog()];
    const pairing = pairingIn(String(await read('pairing-code.txt')));
    const sync = await Sync.pair(memory, () => place, { ...pairing, name: 'New', isJoining: true });
    expect((await sync.round(roundOptions)).troubles).toEqual([]);
    await expectWhole(memory, release);
    expect(await sync.choices.sites()).toEqual(sites);
    expect(memory.sharing.rules.spaces[1].name).toBe('Workshop');
  });

  it('is read as settings', async () => {
    stored.local = JSON.parse(await read('settings.json'));
    expect(await readSettings()).toMatchObject(stored.local.settings);
  });
});
