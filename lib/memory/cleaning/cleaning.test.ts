import { describe, expect, it } from 'vitest';
import { catchUp, newProfile, openMemory, storedIn } from '../../../scripts/node/memory';
import { assistant, chat, found, page, testMemory, today, user, wordModels } from '../../../tests/support/memory';
import { pairedDevices, readable, settle, testPlace } from '../../../tests/support/sync';
import { digestOf } from '../../core/intake/identity';
import { shorten } from '../metabolism/shorten';
import { displacedBy, mergeSources } from '../sources/merge-sources';
import { splitText } from '../sources/split';
import { cleaningSetting, SecretCleaning } from './cleaning';

const secret = 'zq7wombat4xk';
const line = `SMTP_PASSWORD_PROD=${secret}`;
const cleanLine = 'SMTP_PASSWORD_PROD=[redacted]';
/** Stands where a secret is to be, and passes the rules. */
const slot = 'PLANTED';
const turns = (text) => [
  user('1', `I live in Porto and my mailer has ${text}\nWhy does it fail?`),
  assistant('2', 'Try port 587.'),
];

/** Stores the secret past the rules, as earlier rules, an old backup or another device would. */
async function plant(memory, change = (source) => source) {
  for (const before of await storedIn(memory)) {
    const planted = JSON.parse(JSON.stringify(change(before)).replaceAll(slot, line));
    const after = { ...planted, turns: planted.turns.map((turn) => ({ ...turn, cuts: splitText(turn.text) })) };
    await memory.changes.run(() => memory.records.save([{ before, after }]));
  }
}

async function cleanAll(memory, cleaning = new SecretCleaning(memory)) {
  const outcomes = [];
  while (outcomes.at(-1) !== 'idle') outcomes.push(await cleaning.cleanNext());
  return outcomes;
}

const textsOf = ({ turns, earlier }) => ({
  turns: turns.map(({ text }) => text),
  earlier: earlier?.flatMap((version) => version.turns.map(({ text }) => text)),
});

const asText = (_, value) =>
  ArrayBuffer.isView(value) ? Buffer.from(value.buffer, value.byteOffset, value.byteLength).toString('latin1') : value;

async function tablesWithSecret({ store }) {
  const holding = [];
  for (const { name } of store.database.tables) {
    const rows = await store.read(name, await store.keys(name));
    // The index shares the beginnings of its words.
    if (JSON.stringify(rows, asText).includes(secret.slice(3))) holding.push(name);
  }
  return holding;
}

async function dirtyProfile() {
  const [profile, models] = [newProfile(), wordModels()];
  const open = () => openMemory(profile, models, () => today);
  const memory = await open();
  await memory.sources.remember([
    chat(turns(slot), { title: slot }),
    page('setup', `Set it up.\n${slot}\nThen restart.`, { lead: { search: slot } }),
    ...['oak', 'elm', 'ash', 'yew', 'fir', 'box'].map((tree) => page(tree, `All about the ${tree}.`)),
  ]);
  return { memory, models, open };
}

describe('cleaning what is stored', () => {
  it('leaves the secret in no table, and all else as it was', async () => {
    const { memory, models } = await dirtyProfile();
    const pins = [{ quote: `${secret.slice(2)}\nThen`, at: today }];
    await plant(memory, (source) =>
      source.leads ? { ...source, pins, url: `${source.url}?db_pass=${secret}` } : source,
    );
    await catchUp(memory);
    const { id } = (await storedIn(memory)).find(({ kind }) => kind === 'chat');
    const items = [
      { label: 'Chat', text: `…${secret}`, sourceIds: [id] },
      { label: 'Note', text: line, sourceIds: [] },
    ];
    await memory.sharing.activity.add({ id: 'r', at: today, destination: 'chat.example', way: 'panel', items });
    expect(await tablesWithSecret(memory)).toEqual(
      expect.arrayContaining(['sources', 'statements', 'releases', 'segments']),
    );
    models.embedded.length = 0;

    await cleanAll(memory);
    expect(await tablesWithSecret(memory)).toEqual([]);
    await catchUp(memory);
    expect(models.embedded.join()).not.toContain('All about');
    expect(await found(memory, 'restart')).toContain('Set it up.\nSMTP_PASSWORD_PROD=[redacted]\nThen restart.');
    expect((await storedIn(memory)).flatMap((source) => source.pins)).toEqual([
      { quote: '[redacted]\nThen', at: today },
    ]);
    expect(memory.profile.facts().map(({ value }) => value)).toContain('Porto');
    expect(await memory.sources.remember([chat(turns(line), { at: today })])).toEqual(['present']);
  });

  it('goes on after a crash at any commit', async () => {
    for (let [fatal, hasDied] = [0, true]; hasDied; fatal++) {
      const { memory, open } = await dirtyProfile();
      await plant(memory);
      const commit = memory.store.commit.bind(memory.store);
      let commits = 0;
      memory.store.commit = (writes) => (commits++ < fatal ? commit(writes) : Promise.reject(new Error('Dead.')));
      hasDied = await cleanAll(memory).then(
        () => false,
        () => true,
      );
      const reopened = await open();
      await cleanAll(reopened);
      expect(await tablesWithSecret(reopened)).toEqual([]);
      expect(reopened.index.size().sources).toBe(8);
    }
  });

  it('looks once for each version of the rules, and again at what arrives later', async () => {
    const { memory, open } = await dirtyProfile();
    await cleanAll(memory);
    const reopened = await open();
    const cleaning = new SecretCleaning(reopened);
    expect(await cleanAll(reopened, cleaning)).toEqual(['idle']);
    await plant(reopened);
    await cleanAll(reopened, cleaning);
    expect(await tablesWithSecret(reopened)).toEqual([]);

    const progress = await cleaningSetting.read(reopened.store);
    await cleaningSetting.write(reopened.store, { ...progress, version: 1 });
    expect(await cleanAll(reopened)).toContain('looked');
  });

  it('purges the words of a text that was replaced before it could be cleaned', async () => {
    const { memory } = await dirtyProfile();
    const before = await storedIn(memory);
    await plant(memory);
    await memory.changes.run(() => memory.records.save(before.map((after) => ({ after }))));
    expect(await tablesWithSecret(memory)).toContain('segments');
    await cleanAll(memory);
    expect(await tablesWithSecret(memory)).toEqual([]);
  });

  it('cleans a shortened source, and the text that can be rescued', async () => {
    const { memory } = await dirtyProfile();
    await plant(memory);
    for (const before of await storedIn(memory)) {
      const dropped = { table: 'dropped', key: before.id, value: { turns: before.turns, at: today } };
      await memory.records.save([{ before, after: shorten(shorten(before, [], today), [], today) }], [dropped]);
    }
    await catchUp(memory);
    expect(await tablesWithSecret(memory)).toContain('dropped');
    await cleanAll(memory);
    await catchUp(memory);
    expect(await tablesWithSecret(memory)).toEqual([]);
  });

  it('cleans replaced turns and the other versions of a page', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([
      chat(turns(slot)),
      page('daily', `Mailers want a password.\n${slot}\nThen they work.`),
    ]);
    await memory.sources.remember([
      chat([user('1', 'Which port is it?'), assistant('2', 'It is 587.')], { at: today, toEnd: true }),
      page('daily', 'Herons stand still for hours. They eat fish, and sometimes voles.', { at: today }),
    ]);
    await plant(memory);
    const holders = async (text) => (await storedIn(memory)).filter((each) => JSON.stringify(each).includes(text));
    expect((await holders(secret)).map(({ earlier, versionOf }) => Boolean(earlier ?? versionOf))).toEqual([
      true,
      true,
    ]);
    await cleanAll(memory);
    expect(await tablesWithSecret(memory)).toEqual([]);
    expect(await holders(cleanLine)).toHaveLength(2);
  });

  it('keeps what a shortened chat said of the user', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([chat([user('1', 'I live in Porto.'), assistant('2', `Set this.\n${slot}`)])]);
    await plant(memory);
    await catchUp(memory);
    const [before] = await storedIn(memory);
    const dropped = { table: 'dropped', key: before.id, value: { turns: before.turns, at: today } };
    await memory.records.save([{ before, after: shorten(before, ['I live in Porto.'], today) }], [dropped]);
    expect(await cleanAll(memory)).toContain('cleaned');
    expect(memory.profile.facts().map(({ value }) => value)).toEqual(['Porto']);
  });

  describe.each([
    ['after', cleanAll],
    ['before', async () => []],
  ])('a new capture %s the cleaning', (_, clean) => {
    it.each([
      ['ids', {}, {}],
      ['no ids', { madeUpIds: 'text' }, { madeUpIds: 'text' }],
      ['an export before', { whole: true }, {}],
      ['an export after', {}, { whole: true }],
    ])('adds nothing to a chat with %s', async (_, first, second) => {
      const { memory } = await testMemory();
      const said = (text) => [user('1', `${text}\nWhy does my mailer fail?`), assistant('2', `Quote it:\n${text}`)];
      await memory.sources.remember([chat(said(slot), first)]);
      await plant(memory);
      await clean(memory);
      await memory.sources.remember([chat(said(line), { ...second, at: today })]);
      expect((await storedIn(memory)).map(textsOf)).toEqual([textsOf({ turns: said(cleanLine) })]);
    });

    it('is no new version of a page', async () => {
      const { memory } = await testMemory();
      await memory.sources.remember([page('setup', `Set it up.\n${slot}`)]);
      await plant(memory);
      await clean(memory);
      await memory.sources.remember([page('setup', `Set it up.\n${line}`, { at: today })]);
      expect((await storedIn(memory)).map(textsOf)).toEqual([{ turns: [`Set it up.\n${cleanLine}`] }]);
    });
  });

  it('takes a turn for the same although earlier rules took more out of it', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([chat(turns('postgres://user:[redacted]@db'))]);
    const now = turns('postgres://user:password@db');
    await memory.sources.remember([chat(now, { at: today })]);
    expect((await storedIn(memory)).map(textsOf)).toEqual([textsOf({ turns: now })]);
  });

  it.each([
    (text) => ({ kind: 'selection', url: 'https://example.org/setup', title: '', text, at: today }),
    (text) => ({ kind: 'document', title: 'Setup', pages: ['Contents', '', text], at: today }),
  ])('knows a cleaned source again whose text is its name', async (captureOf) => {
    const { memory } = await testMemory();
    const dirty = captureOf(line);
    await memory.records.capture([{ ...dirty, digest: await digestOf(dirty) }], today, {});
    await cleanAll(memory);
    expect(await memory.sources.remember([dirty])).toEqual(['present']);
  });

  it('merges a cleaned source with its old copy from a backup into one text', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([chat(turns(slot)), page('setup', `Set it up.\n${slot}`)]);
    await plant(memory);
    const copies = await storedIn(memory);
    await cleanAll(memory);
    for (const copy of copies) {
      const own = await memory.sources.read(copy.id);
      expect(textsOf(mergeSources(own, copy))).toEqual(textsOf(own));
      expect(displacedBy(own, copy)).toBeUndefined();
    }
  });

  it.each([[[0]], [[1]], [[0, 1]]])('reaches every device when devices %j clean', async (cleaners) => {
    const place = testPlace();
    const devices = await pairedDevices(place, [{}, { name: 'Desktop' }]);
    // So much else lies in the same part of the log that it would not be rewritten to save room.
    await devices[0].memory.sources.remember([chat(turns(slot)), page('oak', 'All about the oak. '.repeat(200))]);
    await plant(devices[0].memory);
    await settle(devices);
    expect((await devices[1].texts()).join()).toContain(secret);
    for (const at of cleaners) await cleanAll(devices[at].memory);
    await settle(devices);
    const texts = turns(cleanLine).map(({ text }) => text);
    for (const device of devices) {
      const chats = (await storedIn(device.memory)).filter(({ kind }) => kind === 'chat');
      expect(chats.map(textsOf)).toEqual([{ turns: texts, earlier: undefined }]);
    }
    expect(await readable(place, devices[0])).not.toContain(secret);
  });
});
