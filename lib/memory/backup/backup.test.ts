import fc from 'fast-check';
import { expect, it } from 'vitest';
import { catchUp, storedIn } from '../../../scripts/node/memory';
import { device, quiet, sites } from '../../../tests/support/backup';
import { assistant, chat, day, page, today, user } from '../../../tests/support/memory';
import { reportMark } from '../../core/intake/identity';
import { allAbout } from '../control/all-about';
import { expireNext, noteLimitsApplied } from '../control/limit-questions';
import { backupReader, backupSecret } from './file';
import { markdownOf, pathOf } from './markdown';

const opening = [user('1', 'I live in Porto. Ana Lima is visiting.'), assistant('2', 'Lovely.')];
const sample = [chat(opening), page('tea', 'Steep green tea briefly.'), page('oak', 'Oaks grow slowly, says Ana.')];

const portable = async ({ memory }) =>
  (await storedIn(memory)).map(({ id: _, ...source }) => source).sort((a, b) => (a.digest < b.digest ? -1 : 1));

async function check(text, passphrase = '') {
  for await (const _ of (await backupReader(new Blob([text]), passphrase))(quiet));
}

it('brings everything to a new device without embedding it again, and a second time changes nothing', async () => {
  const old = await device(sample);
  const tea = await old.idOf('tea');
  await old.memory.sources.pin(tea, 'Steep green tea briefly.');
  await old.memory.sources.mark(tea, { neverShare: true });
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
  expect(await portable(fresh)).toEqual(await portable(old));
  expect(fresh.memory.profile.facts().map(({ value }) => value)).toEqual(
    old.memory.profile.facts().map(({ value }) => value),
  );
  expect(
    fresh.memory.graph.arrangement.edits.topics[fresh.memory.graph.clustering.topicOf(await fresh.idOf('tea'))].name,
  ).toBe('Drinks');
  expect(fresh.memory.sharing.rules.sites).toEqual({ 'example.org': { space: 'work', keepDays: 1 } });
  expect(await fresh.restore(file, 'sample passphrase')).toMatchObject({ added: 0, updated: 0, present: 3 });
  await expect(check(file, 'another passphrase')).rejects.toThrow('The passphrase is wrong');
  await expect(check(file.slice(0, -9), 'sample passphrase')).rejects.toThrow('damaged');
});

it('merges two devices either way round, and nothing forgotten on one returns', async () => {
  const [laptop, desktop] = [await device(sample), await device(sample)];
  await laptop.memory.forgetting.forget([await laptop.idOf('tea')]);
  await laptop.memory.sources.remember([chat([...opening, user('3', 'And then?')], { at: today + day })]);
  await desktop.memory.forgetting.forget([await desktop.idOf('oaks')]);
  await desktop.memory.sources.remember([page('elm', 'Elms are rare now.')]);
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
  await expect(check(file.replace('"version":2', '"version":3'))).rejects.toThrow('comes from a newer Throughline');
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
  const about = (subject) => allAbout(subject, 10, memory.profile.facts(), memory);
  expect((await about('ana')).sourceIds).toHaveLength(2);
  expect((await about('Ana Lima')).cards.map(({ kind }) => kind)).toEqual(['chat']);
  expect((await about('https://www.example.org/')).sourceIds).toHaveLength(2);
  expect((await about('Porto')).facts).toMatchObject([{ slot: 'city' }]);
  expect(await about('?')).toEqual({ sourceIds: [], cards: [], facts: [] });
});

it('forgets what is past the time of its site or space, unless it is pinned', async () => {
  const { memory, clock, texts, idOf } = await device(sample);
  await memory.sources.pin(await idOf('oaks'), 'Oaks');
  await memory.sharing.edit({ action: 'site', site: 'example.org', marks: { keepDays: 7 } });
  await memory.sharing.edit({ action: 'space', space: { id: 'personal', name: 'Personal', keepDays: 30 } });
  const leftAfter = async (days) => {
    clock.now = today + days * day;
    while (await expireNext(memory));
    await noteLimitsApplied(memory);
    return (await texts()).length;
  };
  expect([await leftAfter(5), await leftAfter(8), await leftAfter(20), await leftAfter(31)]).toEqual([4, 3, 3, 1]);
});

const essay = (name) =>
  Array.from({ length: 40 }, (_, at) => `The ${name} sample covers case ${at} of firing and cooling.`).join(' ');

it('restores every kind of source, whole, as a summary and as a gist', async () => {
  const at = today - day;
  const old = await device([
    page('kiln', essay('kiln')),
    chat([user('1', `I live in Porto. ${essay('glaze')}`), assistant('2', essay('clay'))]),
    { kind: 'document', title: 'Manual', pages: [essay('wheel'), '', essay('slip')], at },
    { kind: 'link', url: 'https://example.org/later', title: '', at },
    { kind: 'note', id: 'n', text: '日本語\u2028😀', at },
    page('kiln', 'A selected line.', { kind: 'selection', lead: { search: 'kilns' } }),
    { kind: 'reading', url: 'https://example.org/kiln', at, seconds: 9, depth: 1, selections: 0, copies: 0 },
  ]);
  const forms = new Set();
  for (let round = 0; round < 3; round++) {
    const fresh = await device();
    await fresh.restore(await old.backUp());
    expect(await portable(fresh)).toEqual(await portable(old));
    for (const { shortened } of await storedIn(fresh.memory)) forms.add(shortened?.form);
    for (let step = 0; step < 3; step++) await old.memory.metabolism.shortenWeakest(1_000);
    await old.database.dropped.clear();
  }
  expect(forms).toEqual(new Set([undefined, 'summary', 'gist']));
  expect(old.damaged).not.toHaveBeenCalled();
});

it('counts the rows that it cannot read or could not restore, and saves the rest', async () => {
  const old = await device(sample);
  await old.memory.sources.mark(await old.idOf('tea'), { space: 7 });
  await old.database.sources.put(new Uint8Array(40), await old.idOf('oaks'));
  expect(await (await device()).restore(await old.backUp())).toMatchObject({ added: 1 });
  expect(old.damaged).toHaveBeenCalledTimes(2);
});

it('keeps of a forgotten chat what was said in it afterwards, and nothing else when it is opened again', async () => {
  const old = await device([chat(opening)]);
  await old.memory.forgetting.forget([await old.idOf('Porto')]);
  const later = { ...user('later', 'And what about the trams?'), sentAt: today + day };
  const reopened = chat([...opening, later], { at: today + day, toEnd: true });
  await old.memory.sources.remember([reopened]);
  const fresh = await device();
  await fresh.restore(await old.backUp());
  await fresh.memory.sources.remember([reopened]);
  expect(await fresh.texts()).toEqual([later.text]);
});

it('gives up no full text for a later copy that is shortened, or a paywall', async () => {
  const long = [user('1', essay('glaze')), assistant('2', essay('clay'))];
  const desktop = await device([page('kiln', essay('kiln')), page('news', essay('news')), chat(long)]);
  const laptop = await device([
    page('kiln', essay('kiln'), { at: today }),
    page('news', 'Subscribe.', { at: today }),
    chat(long, { at: today }),
  ]);
  while (await laptop.memory.metabolism.shortenWeakest(1_000));
  await laptop.database.dropped.clear();
  expect((await storedIn(laptop.memory)).filter(({ shortened }) => shortened)).toHaveLength(2);
  const before = await desktop.texts();
  await desktop.restore(await laptop.backUp());
  expect(await desktop.texts()).toEqual(before);
});

it('keeps the turns that can still be rescued of a shortened chat, when an older backup or an Undo is merged with it', async () => {
  const turns = ['glaze', 'clay', 'kiln', 'slip'].map((word, at) => (at % 2 ? assistant : user)(`${at}`, essay(word)));
  const texts = turns.map(({ text }) => text);
  const { memory, backUp, restore, clock } = await device([chat(turns.slice(0, 2), { title: 'Pots' })]);
  const older = await backUp();
  await memory.sources.remember([chat(turns, { title: 'Pots and kilns', at: today })]);
  async function shorten() {
    await catchUp(memory);
    while (await memory.metabolism.shortenWeakest(1_000));
    const [{ id, shortened }] = await storedIn(memory);
    expect(shortened).toBeDefined();
    return id;
  }
  await shorten();
  await restore(older);
  expect(await storedIn(memory)).toMatchObject([{ title: 'Pots and kilns', turns: texts.map((text) => ({ text })) }]);

  const forgotten = await memory.forgetting.forget([await shorten()]);
  clock.now += day;
  const at = clock.now;
  await memory.sources.remember([chat([{ ...user('4', 'And the wheel?'), sentAt: at }], { at })]);
  await memory.forgetting.undo(forgotten);
  const [{ turns: joined }] = await storedIn(memory);
  expect(joined.map(({ text }) => text).sort()).toEqual([...texts, 'And the wheel?'].sort());
});

it('does not bring back a fact that was written and then deleted, on either device', async () => {
  const [laptop, desktop] = [await device(), await device()];
  await laptop.memory.profile.correct({ action: 'add', claim: { subject: 'self', slot: 'diet', value: 'vegan' } });
  const file = await laptop.backUp();
  await desktop.restore(file);
  laptop.clock.now += day;
  await laptop.memory.profile.correct({ action: 'reject', factId: desktop.memory.profile.facts()[0].id });
  await laptop.restore(file);
  await desktop.restore(await laptop.backUp());
  expect([laptop, desktop].flatMap(({ memory }) => memory.profile.facts())).toEqual([]);
});

it('keeps a pinned report when its chat is past its time', async () => {
  const url = 'https://chat.example/c/1';
  const { memory, clock, texts, idOf } = await device([
    chat(opening, { url }),
    { kind: 'document', url: `${url}${reportMark}Plan`, title: 'Plan', pages: ['Bring oars.'], at: today },
  ]);
  await memory.sources.pin(await idOf('oars'), 'Bring oars.');
  await memory.sharing.edit({ action: 'site', site: 'chat.example', marks: { keepDays: 7 } });
  await noteLimitsApplied(memory);
  clock.now += 8 * day;
  await expireNext(memory);
  expect(await texts()).toEqual(['Bring oars.']);
});
