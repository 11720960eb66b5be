import { randomBytes } from 'node:crypto';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { catchUp, newProfile } from '../../../scripts/node/memory';
import { assistant, chat, day, found, page, today, user } from '../../../tests/support/memory';
import {
  pairedDevices,
  readable,
  roundOptions,
  settle,
  testDevice,
  testFolder,
  testPlace,
} from '../../../tests/support/sync';
import { folderStorage } from '../../engine/sync/folder';
import { expireNext, noteLimitsApplied } from '../control/limit-questions';
import { recentCards } from '../timeline/recent';

const two = (place = testPlace()) => pairedDevices(place, [{ name: 'Desk' }, { name: 'Travel' }]);
const noise = (words) => Array.from({ length: words }, () => randomBytes(4).toString('hex')).join(' ');

describe('what travels', () => {
  it('gives a new device sources, vectors, pins, corrections, rules and topics, through a folder of ciphertext', async () => {
    const { path, handle } = await testFolder();
    const place = folderStorage(async () => handle);
    const [desk, travel] = [await testDevice(place, { name: 'Desk' }), await testDevice(place)];
    const { memory } = desk;
    await memory.sources.remember([
      page('a', 'Sourdough needs a lively starter and a hot oven.'),
      page('b', 'A sourdough starter is fed before the oven is hot.'),
      chat([user('1', 'I live in Porto. I am allergic to peanuts.'), assistant('2', 'Noted, with thanks.')]),
    ]);
    await catchUp(memory);
    await memory.sources.pin(await desk.idOf('lively'), 'lively starter');
    await memory.profile.correct({
      action: 'reject',
      factId: memory.profile.facts().find(({ slot }) => slot === 'allergy').id,
    });
    const city = memory.profile.facts().find(({ value }) => value === 'Porto');
    await memory.profile.correct({ action: 'edit', factId: city.id, claim: { ...city, value: 'Braga' } });
    await memory.graph.topics.rename(memory.graph.clustering.topicOf(await desk.idOf('lively')), 'Baking');
    const grant = { spaces: ['work'], kinds: [] };
    for (const destination of ['chat.example', 'writer', 'tool:editor'])
      await memory.sharing.edit({ action: 'grant', destination, grant });
    await memory.sharing.edit({ action: 'space', space: { id: 'work', name: 'Office', keepDays: 90 } });

    const secret = await desk.pair();
    await desk.round();
    await travel.pair(secret);
    await travel.round();
    await catchUp(travel.memory);

    expect(await travel.texts()).toEqual(await desk.texts());
    expect(travel.models.embedded.filter((text) => /ourdough|Porto/.test(text))).toEqual([]);
    expect(travel.memory.index.size()).toEqual(memory.index.size());
    expect((await recentCards(travel.memory.index.entries(), travel.memory.records)).pinned).toHaveLength(1);
    expect(travel.memory.profile.facts().map(({ value }) => value)).toEqual(['Braga']);
    expect(travel.memory.graph.topics.of(await travel.idOf('lively')).name).toBe('Baking');
    expect(travel.memory.sharing.rules).toMatchObject({ spaces: memory.sharing.rules.spaces });
    expect(travel.memory.sharing.rules.grants).toEqual({ 'chat.example': grant });
    expect(travel.sync.state.peers).toMatchObject([{ name: 'Desk', at: today }]);
    for (const name of await readdir(path)) {
      expect(name).toMatch(/^[0-9a-f]{40}$/);
      expect((await readFile(join(path, name))).toString('latin1')).not.toMatch(/ourdough|Desk|throughline/);
    }
  });

  it('uploads as much for one more capture in a large memory as in an empty one', async () => {
    const cost = async (pages) => {
      const place = testPlace();
      const [desk] = await pairedDevices(place, [{}]);
      await desk.memory.sources.remember(Array.from({ length: pages }, (_, at) => page(`p${at}`, noise(40))));
      await desk.round();
      place.written = 0;
      await desk.memory.sources.remember([page('more', noise(500))]);
      await desk.round();
      return place.written;
    };
    const [small, large] = [await cost(0), await cost(300)];
    expect(large).toBeLessThan(small * 1.1);
    expect(large).toBeLessThan(noise(500).length * 1.5);
  });

  it('holds a new text back until it has its vectors, unless the model has failed', async () => {
    const [desk, travel] = await two();
    await desk.memory.sources.remember([page('a', 'Ferries leave at noon.')]);
    expect((await desk.sync.round(roundOptions)).waiting).toBe(1);
    await travel.round();
    expect(await travel.texts()).toEqual([]);
    await desk.sync.round({ ...roundOptions, willEmbed: false });
    await travel.round();
    expect(await found(travel.memory, 'ferries')).toHaveLength(1);
  });

  it('keeps both sides of a chat that went on in two places, and both pins', async () => {
    const [desk, travel] = await two();
    const opening = [user('1', 'Plan a walk.'), assistant('2', 'Along the river.')];
    await desk.memory.sources.remember([chat(opening)]);
    await settle([desk, travel], 1);
    await desk.memory.sources.pin(await desk.idOf('walk'), 'Plan a walk.');
    await travel.memory.sources.remember([
      chat([...opening, user('3', 'And lunch?'), assistant('4', 'At the mill.')], { at: today }),
    ]);
    await travel.memory.sources.pin(await travel.idOf('walk'), 'At the mill.');
    await settle([desk, travel]);
    expect(await desk.sources()).toMatchObject([{ turns: { length: 4 }, pins: { length: 2 } }]);
  });

  it('never takes text away because another device has shortened it', async () => {
    const [desk, travel] = await two();
    await desk.memory.sources.remember([
      page('long', Array.from({ length: 40 }, () => `The ${noise(12)} ends here.`).join(' ')),
    ]);
    await settle([desk, travel], 1);
    const whole = await travel.texts();
    await catchUp(desk.memory);
    await desk.memory.metabolism.shortenWeakest(100);
    const [{ id, shortened }] = await desk.sources();
    await desk.memory.store.commit([{ table: 'dropped', key: id }]);
    await desk.memory.sources.mark(id, { neverShare: true });
    await settle([desk, travel]);
    expect(shortened).toBeDefined();
    expect(await travel.texts()).toEqual(whole);
    expect(await travel.sources()).toMatchObject([{ neverShare: true }]);
  });
});

describe('forgetting', () => {
  it('takes the text out of every log, lets Undo travel, and yields to a later visit', async () => {
    const [place, time] = [testPlace(), { now: today }];
    const [desk, travel] = await pairedDevices(place, [{ time }, { time }]);
    await desk.memory.sources.remember([page('a', 'A secret about herons.'), page('b', 'Ferries leave at noon.')]);
    await settle([desk, travel], 1);
    const forgotten = await travel.memory.forgetting.forget([await travel.idOf('herons')]);
    await settle([travel, desk], 1);
    expect(await desk.texts()).toEqual(['Ferries leave at noon.']);
    expect(await readable(place, desk)).not.toContain('herons');
    expect(await readable(place, desk)).toContain('Ferries');

    await travel.memory.forgetting.undo(forgotten);
    await settle([travel, desk], 1);
    await desk.memory.forgetting.forget([await desk.idOf('herons')]);
    await settle([desk, travel], 1);
    time.now += day;
    await travel.memory.sources.remember([page('a', 'Now it is about storks.', { at: time.now })]);
    await settle([travel, desk], 1);
    expect(await desk.texts()).toEqual(['Ferries leave at noon.', 'Now it is about storks.']);
  });

  it('judges by time what dates from before pairing', async () => {
    const place = testPlace();
    const [desk, travel] = [await testDevice(place), await testDevice(place, { skew: 9 * day })];
    await desk.memory.sources.remember([page('a', 'Old herons.'), page('b', 'Old storks.')]);
    await desk.memory.forgetting.forget((await desk.sources()).map(({ id }) => id));
    await travel.memory.sources.remember([
      page('a', 'Old herons.'),
      page('b', 'Storks, read since.', { at: today + day }),
    ]);
    const secret = await desk.pair();
    await desk.round();
    await travel.pair(secret);
    await settle([travel, desk]);
    expect([await desk.texts(), await travel.texts()]).toEqual([['Storks, read since.'], ['Storks, read since.']]);
  });

  it('does not let one device’s time limit take what another has pinned meanwhile', async () => {
    const time = { now: today };
    const [desk, travel] = await pairedDevices(testPlace(), [{ time }, { time }]);
    await desk.memory.sources.remember([page('a', 'Ferries leave at noon.')]);
    await desk.memory.sharing.edit({ action: 'space', space: { id: 'personal', name: 'Personal', keepDays: 7 } });
    await settle([desk, travel], 1);
    await travel.memory.sources.pin(await travel.idOf('Ferries'), 'noon');
    await noteLimitsApplied(desk.memory);
    time.now += 10 * day;
    expect(await expireNext(desk.memory)).toBe(true);
    await settle([desk, travel]);
    expect(await desk.sources()).toMatchObject([{ pins: [{ quote: 'noon' }] }]);
  });
});

describe('a space that is off sync', () => {
  const work = (isOffSync) => ({ action: 'space', space: { id: 'work', name: 'Work', isOffSync } });

  it('keeps its sources and written facts out of the storage, until it travels again', async () => {
    const place = testPlace();
    const [desk, travel] = await two(place);
    const { memory } = desk;
    await memory.sharing.edit(work(true));
    await memory.sharing.edit({ action: 'site', site: 'example.org', marks: { space: 'work' } });
    await memory.sources.remember([page('a', 'The merger closes in May.'), chat([user('1', 'Plan a walk.')])]);
    await memory.profile.correct({ action: 'add', claim: { subject: 'user', slot: 'employer', value: 'Initech' } });
    await memory.sharing.markFact(memory.profile.facts()[0].id, { space: 'work' });
    await settle([desk, travel]);
    expect(await readable(place, desk)).not.toMatch(/merger|Initech/);
    expect(await travel.texts()).toEqual(['Plan a walk.']);

    await travel.memory.sharing.edit(work(undefined));
    await settle([travel, desk]);
    expect(await travel.texts()).toEqual(await desk.texts());
    expect(travel.memory.profile.facts()).toMatchObject([{ value: 'Initech' }]);
  });

  it('takes a source that moves there out of the storage, and moves the other copy too', async () => {
    const place = testPlace();
    const [desk, travel] = await two(place);
    await desk.memory.sharing.edit(work(true));
    await desk.memory.sources.remember([page('a', 'The merger closes in May.')]);
    await settle([desk, travel], 1);
    await travel.memory.sources.mark(await travel.idOf('merger'), { space: 'work' });
    await settle([travel, desk]);
    expect(await readable(place, desk)).not.toContain('merger');
    expect(await desk.sources()).toMatchObject([{ space: 'work' }]);
    await travel.memory.sources.mark(await travel.idOf('merger'), { space: 'personal' });
    await settle([travel, desk]);
    expect(await desk.sources()).toMatchObject([{ space: 'personal' }]);
  });
});

describe('the log', () => {
  it('stays small over many changes, and still holds everything', async () => {
    const place = testPlace();
    const [desk] = await pairedDevices(place, [{}]);
    for (let count = 0; count < 50; count++) {
      await desk.memory.sources.remember([page(`p${count}`, noise(5)), page('news', noise(30), { at: today + count })]);
      await desk.round();
    }
    expect(place.files.size).toBeLessThan(18);
    const late = await testDevice(place);
    await late.pair(desk.sync.state.secret);
    await late.round();
    expect(await late.texts()).toEqual(await desk.texts());
  });

  it.each([
    ['missing', (path) => rm(path)],
    ['altered', async (path) => writeFile(path, (await readFile(path)).reverse())],
  ])('reports a file that is %s, takes the rest, and gets it again', async (fault, damage) => {
    const { path, handle } = await testFolder();
    const [desk, travel] = await two(folderStorage(async () => handle));
    const before = await readdir(path);
    await desk.memory.sources.remember([page('a', 'Herons.')]);
    await desk.round();
    const [name] = (await readdir(path)).filter((each) => !before.includes(each));
    await desk.memory.sources.remember([page('b', 'Storks.')]);
    await desk.round();
    await cp(join(path, before[0]), join(path, `${before[0]} (conflicted copy)`));
    await damage(join(path, name));

    expect((await travel.round()).troubles).toEqual([{ device: desk.sync.state.device, fault, files: 1 }]);
    expect(await travel.texts()).toEqual(['Storks.']);
    expect((await desk.round()).troubles).toMatchObject([{ fault: 'mended' }]);
    expect((await travel.round()).troubles).toEqual([]);
    expect(await travel.texts()).toEqual(['Herons.', 'Storks.']);

    await rm(path, { recursive: true });
    await expect(desk.round()).rejects.toThrow('The folder is gone.');
  });

  it('is taken over from a device that is removed', async () => {
    const place = testPlace();
    const [desk, travel] = await two(place);
    await travel.memory.sources.remember([page('a', 'Herons.')]);
    await travel.round();
    await desk.sync.remove(travel.sync.state.device, roundOptions);
    expect(desk.sync.state.peers).toEqual([]);
    expect(await readable(place, desk)).toContain('Herons');
    await desk.sync.unpair({ erased: true });
    expect(place.files.size).toBe(0);
    expect(await desk.texts()).toEqual(['Herons.']);
  });

  it('goes on as two devices when a browser profile is copied', async () => {
    const place = testPlace();
    const [desk] = await pairedDevices(place, [{}]);
    const profile = { ...newProfile(), slots: desk.profile.slots };
    for (const table of desk.profile.database.tables)
      await profile.database.table(table.name).bulkPut(await table.toArray(), await table.toCollection().primaryKeys());
    const copy = await testDevice(place, { profile });
    await copy.restart();
    await desk.memory.sources.remember([page('a', 'Herons.')]);
    await copy.memory.sources.remember([page('b', 'Storks.')]);
    await settle([desk, copy]);
    expect([await desk.texts(), await copy.texts()]).toEqual([0, 1].map(() => ['Herons.', 'Storks.']));
  });

  it('refuses to pair with an empty storage, and changes nothing', async () => {
    const device = await testDevice(testPlace());
    await expect(device.pair(btoa('x'.repeat(32)))).rejects.toThrow('No memory with this code is there.');
    await device.restart();
    expect(device.sync).toBeUndefined();
  });
});
