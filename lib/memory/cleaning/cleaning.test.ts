import { describe, expect, it } from 'vitest';
import { catchUp, newProfile, openMemory, storedIn } from '../../../scripts/node/memory';
import { assistant, chat, found, page, today, user, wordModels } from '../../../tests/support/memory';
import { pairedDevices, settle, testPlace } from '../../../tests/support/sync';
import { splitText } from '../ingest/split';
import { shorten } from '../metabolism/shorten';
import { Cleaning } from './cleaning';

const secret = 'zq7wombat4xk';
const line = `SMTP_PASSWORD_PROD=${secret}`;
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
    await memory.changes.run(() => memory.reach().records.save([{ before, after }]));
  }
}

async function cleanAll(memory, cleaning = new Cleaning(memory)) {
  const outcomes = [];
  while (outcomes.at(-1) !== 'idle') outcomes.push(await cleaning.cleanNext());
  return outcomes;
}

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
  await memory.remember([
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
    expect(await memory.remember([chat(turns(line), { at: today })])).toEqual(['present']);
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
      expect(reopened.size().sources).toBe(8);
    }
  });

  it('looks once for each version of the rules, and again at what arrives later', async () => {
    const { memory, open } = await dirtyProfile();
    await cleanAll(memory);
    const reopened = await open();
    const cleaning = new Cleaning(reopened);
    expect(await cleanAll(reopened, cleaning)).toEqual(['idle']);
    await plant(reopened);
    await cleanAll(reopened, cleaning);
    expect(await tablesWithSecret(reopened)).toEqual([]);

    const [progress] = await reopened.store.read('preferences', ['cleaning']);
    await reopened.store.commit([{ table: 'preferences', key: 'cleaning', value: { ...progress, version: 1 } }]);
    expect(await cleanAll(reopened)).toContain('looked');
  });

  it('purges the words of a text that was replaced before it could be cleaned', async () => {
    const { memory } = await dirtyProfile();
    const before = await storedIn(memory);
    await plant(memory);
    await memory.changes.run(() => memory.reach().records.save(before.map((after) => ({ after }))));
    expect(await tablesWithSecret(memory)).toContain('segments');
    await cleanAll(memory);
    expect(await tablesWithSecret(memory)).toEqual([]);
  });

  it('cleans a shortened source, and the text that can be rescued', async () => {
    const { memory } = await dirtyProfile();
    await plant(memory);
    for (const before of await storedIn(memory)) {
      const dropped = { table: 'dropped', key: before.id, value: { turns: before.turns, at: today } };
      await memory.reach().records.save([{ before, after: shorten(shorten(before, [], today), [], today) }], [dropped]);
    }
    await catchUp(memory);
    expect(await tablesWithSecret(memory)).toContain('dropped');
    await cleanAll(memory);
    await catchUp(memory);
    expect(await tablesWithSecret(memory)).toEqual([]);
  });

  it.each([[[0]], [[1]], [[0, 1]]])('reaches every device when devices %j clean', async (cleaners) => {
    const devices = await pairedDevices(testPlace(), [{}, { name: 'Desktop' }]);
    await devices[0].memory.remember([chat(turns(slot))]);
    await plant(devices[0].memory);
    await settle(devices);
    expect((await devices[1].texts()).join()).toContain(secret);
    for (const at of cleaners) await cleanAll(devices[at].memory);
    await settle(devices);
    const texts = turns('SMTP_PASSWORD_PROD=[redacted]').map(({ text }) => text);
    for (const device of devices) expect(await device.texts()).toEqual(texts);
  });
});
