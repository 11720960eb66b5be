import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type App, expect, test } from './harness';

const marker = 'zq7markerk4vx';
const spellings = (text: string): Buffer[] => [
  Buffer.from(text),
  Buffer.from(text, 'utf16le'),
  Buffer.from(text, 'utf16le').swap16(),
];

async function filesHolding(folder: string, text: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const holding: string[] = [];
  for (const path of paths) {
    const bytes = await readFile(path).catch(() => Buffer.alloc(0));
    if (spellings(text).some((spelling) => bytes.includes(spelling))) holding.push(path.slice(folder.length));
  }
  return holding;
}

const storedRows = (app: App): Promise<string[]> =>
  app.control.evaluate(async () => {
    const result = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('throughline'));
    const all = (table: string): Promise<Uint8Array[]> =>
      result(database.transaction(table).objectStore(table).getAll());
    const rows = [...(await all('segments')), ...(await all('vectors'))].map((row) => row.join());
    database.close();
    return rows;
  });

test('no file of the extension holds a captured word, and a restart reuses the index', async ({ app }) => {
  const text = `The word ${marker} stands in this article about tide tables, which is long enough to be worth keeping. `;
  const page = await app.visit(
    `https://tides.example/${marker}`,
    `<title>${marker}</title><article><p>${text.repeat(8)}</p></article>`,
  );
  await page.locator('p').dblclick({ position: { x: 10, y: 8 } });
  await app.saveNote(`A note with ${marker}`);
  await expect.poll(() => app.engine.work.status()).toMatchObject({ sources: 2, passages: 3, embedded: 3 });
  const { cards } = await app.engine.recall.search({ text: marker });
  for (const { sourceId, matches } of cards) await app.engine.sources.pin(sourceId, matches[0].text);
  await app.engine.sources.drainInbox();
  // The same search must find what is written unsealed, or finding nothing would prove nothing.
  await app.control.evaluate(
    () => new Promise((done) => indexedDB.open('unsealedprobe').addEventListener('success', done)),
  );
  await app.control.evaluate(`chrome.storage.local.set({ probe: 'unsealedprobe' })`);
  // Before a restart, because LevelDB then compresses its log.
  const storage =
    /IndexedDB|File System|WebStorage|Local Extension Settings|Local Storage|Session Storage|Service Worker|Extension State|blob_storage/;
  const inStorage = async (word: string): Promise<string[]> =>
    (await filesHolding(app.profileDir, word)).filter((path) => storage.test(path));
  expect((await inStorage('unsealedprobe')).join()).toMatch(
    /IndexedDB.*Local Extension Settings|Local Extension Settings.*IndexedDB/,
  );
  expect(await inStorage(marker)).toEqual([]);
  const rows = await storedRows(app);

  const again = await app.relaunch();
  expect((await again.engine.recall.search({ text: marker })).cards).toHaveLength(2);
  await expect.poll(() => again.engine.work.status()).toMatchObject({ embedded: 3 });
  expect(await storedRows(again)).toEqual(rows);
  await again.context.close();
  expect(await inStorage(marker)).toEqual([]);
});
