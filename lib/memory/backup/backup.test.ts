import fc from 'fast-check';
import { expect, it } from 'vitest';
import { catchUp, newProfile, openMemory, storedIn } from '../../../scripts/node/memory';
import { assistant, chat, day, page, today, user, wordModels } from '../../../tests/support/memory';
import { allAbout } from '../control/about';
import { Store } from '../store/store';
import { backupReader, backupSecret, writeBackup } from './file';
import { entriesOf } from './gather';
import { markdownOf, pathOf } from './markdown';

const sites = { excluded: ['private.example'], allowed: [], chatOrigins: [] };
const quiet = () => undefined;

async function device(captures = []) {
  const [profile, models, clock] = [newProfile(), wordModels(), { now: today }];
  const memory = await openMemory(profile, models, () => clock.now);
  const store = await Store.open(profile.database, profile.slots);
  await memory.remember(captures);
  await catchUp(memory);
  async function backUp(secret) {
    let text = '';
    for await (const piece of writeBackup(entriesOf(memory, store, sites, quiet), today, secret)) text += piece;
    return text;
  }
  const restore = async (text, passphrase = '') =>
    memory.restoreEntries((await backupReader(new Blob([text]), passphrase))(quiet));
  const texts = async () => (await storedIn(memory)).flatMap(({ turns }) => turns.map(({ text }) => text)).sort();
  const idOf = async (text) => (await memory.recall({ text })).cards[0].sourceId;
  return { memory, models, clock, backUp, restore, texts, idOf };
}

const opening = [user('1', 'I live in Porto. Ana Lima is visiting.'), assistant('2', 'Lovely.')];
const sample = [chat(opening), page('tea', 'Steep green tea briefly.'), page('oak', 'Oaks grow slowly, says Ana.')];

async function check(text, passphrase = '') {
  for await (const _ of (await backupReader(new Blob([text]), passphrase))(quiet));
}

it('brings everything to a new device without embedding it again, and a second time changes nothing', async () => {
  const old = await device(sample);
  const tea = await old.idOf('tea');
  await old.memory.pin(tea, 'Steep green tea briefly.');
  await old.memory.mark(tea, { neverShare: true });
  await old.memory.graph.topics.rename(old.memory.graph.clustering.topicOf(tea), 'Drinks');
  await old.memory.profile.correct({ action: 'add', claim: { subject: 'self', slot: 'diet', value: 'vegan' } });
  await old.memory.sharing.edit({ action: 'site', site: 'example.org', marks: { space: 'work', keepDays: 1 } });
  await old.memory.sharing.edit({
    action: 'grant',
    destination: 'chat.example',
    grant: { spaces: ['work'], kinds: [] },
  });
  const file = await old.backUp(await backupSecret('sample passphrase'));
  expect(file).not.toMatch(/Porto|private/);

  const fresh = await device();
  expect(await fresh.restore(file, 'sample passphrase')).toMatchObject({ added: 3, sites });
  await catchUp(fresh.memory);
  expect(fresh.models.embedded).toEqual([]);
  const portable = async ({ memory }) =>
    (await storedIn(memory)).map(({ id: _, ...source }) => source).sort((a, b) => (a.digest < b.digest ? -1 : 1));
  expect(await portable(fresh)).toEqual(await portable(old));
  expect(fresh.memory.profile.facts().map(({ value }) => value)).toEqual(
    old.memory.profile.facts().map(({ value }) => value),
  );
  expect(
    fresh.memory.graph.arrangement.edits.topics[fresh.memory.graph.clustering.topicOf(await fresh.idOf('tea'))].name,
  ).toBe('Drinks');
  expect(fresh.memory.sharing.rules.sites).toEqual({ 'example.org': { space: 'work' } });
  expect(fresh.memory.sharing.rules.grants).toEqual({});
  expect(await fresh.restore(file, 'sample passphrase')).toMatchObject({ added: 0, updated: 0, present: 3 });
  await expect(check(file, 'another passphrase')).rejects.toThrow('The passphrase is wrong');
  await expect(check(file.slice(0, -9), 'sample passphrase')).rejects.toThrow('damaged');
});

it('merges two devices either way round, and nothing forgotten on one returns', async () => {
  const [laptop, desktop] = [await device(sample), await device(sample)];
  await laptop.memory.forget([await laptop.idOf('tea')]);
  await laptop.memory.remember([chat([...opening, user('3', 'And then?')], { at: today + day })]);
  await desktop.memory.forget([await desktop.idOf('oaks')]);
  await desktop.memory.remember([page('elm', 'Elms are rare now.')]);
  const files = [await laptop.backUp(), await desktop.backUp()];
  expect(await laptop.restore(files[1])).toMatchObject({ added: 1, keptOut: 1, forgotten: 1 });
  await desktop.restore(files[0]);
  expect(await laptop.texts()).toEqual(['And then?', 'Elms are rare now.', opening[0].text, 'Lovely.']);
  expect(await desktop.texts()).toEqual(await laptop.texts());
});

it('refuses a backup that is altered or cut off anywhere, and reads one that was saved again', async () => {
  const file = await (await device(sample)).backUp();
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length - 3), fc.boolean(), async (at, isCut) => {
      const changed = isCut
        ? file.slice(0, at)
        : file.slice(0, at) + (file[at] === '7' ? '8' : '7') + file.slice(at + 1);
      await expect(check(changed)).rejects.toThrow(/damaged|not a Throughline backup|empty|newer/);
    }),
    { seed: 8, numRuns: 60 },
  );
  await expect(check(file.replace('"version":1', '"version":2'))).rejects.toThrow('comes from a newer Throughline');
  for (const saved of [
    `\ufeff${file.replaceAll('\n', '\r\n')}\r\n`,
    file.trimEnd(),
    Buffer.from(`\ufeff${file}`, 'utf16le'),
  ])
    expect(await (await device()).restore(saved)).toMatchObject({ added: 3 });
});

it('writes captured markup as text, under a safe name', async () => {
  const { memory } = await device([
    page('x', '# Hi\n<img src=x> ![a](https://x.example/a.png)', { title: '../<b>CON</b>' }),
  ]);
  const [source] = await storedIn(memory);
  expect(markdownOf(source)).toContain('\\# Hi\n\\<img src=x\\> !\\[a\\](https://x.example/a.png)');
  expect(pathOf(source)).toMatch(/^Pages\/\d{4}-\d\d-\d\d b CON b \w{10}\.md$/);
});

it('finds everything about a person or a site', async () => {
  const { memory } = await device(sample);
  const about = (subject) => allAbout(subject, 10, memory.profile.facts(), memory.reach());
  expect((await about('ana')).sourceIds).toHaveLength(2);
  expect((await about('Ana Lima')).cards.map(({ kind }) => kind)).toEqual(['chat']);
  expect((await about('https://www.example.org/')).sourceIds).toHaveLength(2);
  expect((await about('Porto')).facts).toMatchObject([{ slot: 'city' }]);
  expect(await about('?')).toEqual({ sourceIds: [], cards: [], facts: [] });
});

it('forgets what is past the time of its site or space, unless it is pinned', async () => {
  const { memory, clock, texts, idOf } = await device(sample);
  await memory.pin(await idOf('oaks'), 'Oaks');
  await memory.sharing.edit({ action: 'site', site: 'example.org', marks: { keepDays: 7 } });
  await memory.sharing.edit({ action: 'space', space: { id: 'personal', name: 'Personal', keepDays: 30 } });
  const leftAfter = async (days) => {
    clock.now = today + days * day;
    while (await memory.expireNext());
    return (await texts()).length;
  };
  expect([await leftAfter(5), await leftAfter(8), await leftAfter(31)]).toEqual([4, 3, 1]);
});
