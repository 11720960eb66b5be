import { describe, expect, it } from 'vitest';
import { assistant, chat, day, page, today, user } from '../../../tests/support/memory';
import { pairedDevices, readable, roundOptions, settle, testDevice, testPlace } from '../../../tests/support/sync';
import { restore } from '../backup/restore';
import { expireNext, noteLimitsApplied } from '../control/limit-questions';
import { keepForms, keptForms } from '../forms/kept-forms';
import { SyncFiles } from './files';

const work = (isOffSync) => ({ action: 'space', space: { id: 'work', name: 'Work', isOffSync } });
const toWork = { action: 'site', site: 'example.org', marks: { space: 'work' } };
const opening = [user('1', 'Plan a walk.'), assistant('2', 'Along the river.')];

async function two() {
  const [place, time] = [testPlace(), { now: today }];
  const [desk, travel] = await pairedDevices(place, [{ time }, { time }]);
  return { place, time, desk, travel };
}

async function joined(place, { sync }) {
  const device = await testDevice(place);
  await device.pair(sync.state.secret);
  await device.round();
  return device;
}

const restoreOn = ({ memory }, ...entries) => restore(memory, ReadableStream.from(entries));

describe('nothing is lost', () => {
  it.each([1, 2])(
    'when a device dies %i commits into news of a source that was forgotten and visited again',
    async (count) => {
      const { time, desk, travel } = await two();
      await desk.memory.sources.remember([page('a', 'Herons.')]);
      await settle([desk, travel], 1);
      await desk.memory.forgetting.forget([await desk.idOf('Herons')]);
      time.now += day;
      await desk.memory.sources.remember([page('a', 'Storks.', { at: time.now })]);
      await desk.round();
      let left = count;
      await travel.dieInRound((writes) => {
        if (left === 0) return true;
        if (writes.some(({ table }) => table === 'tombstones')) left--;
      });
      expect(left).toBe(0);
      await settle([travel, desk], 1);
      expect([await desk.texts(), await travel.texts()]).toEqual([['Storks.'], ['Storks.']]);
    },
  );

  it('when a chat goes on in two ways from the same turn', async () => {
    const { desk, travel } = await two();
    const goOn = ({ memory }, id, at) =>
      memory.sources.remember([chat([...opening, user(id, `And ${id}?`), assistant(`${id}2`, `Yes, ${id}.`)], { at })]);
    await goOn(desk, 'lunch', today);
    await goOn(travel, 'tea', today + 1);
    await settle([desk, travel]);
    expect((await desk.sources())[0].turns.map(({ id }) => id)).toEqual(['1', '2', 'lunch', 'lunch2', 'tea', 'tea2']);
  });

  it('when the storage is replaced after a device has gone for good', async () => {
    const { place, desk, travel } = await two();
    await travel.memory.sources.remember([page('a', 'Herons.')]);
    await settle([travel, desk], 1);
    place.files.clear();
    await desk.round();
    expect(await (await joined(place, desk)).texts()).toEqual(['Herons.']);
  });

  it('when a device joins that once forgot a chat, which goes on elsewhere meanwhile', async () => {
    const place = testPlace();
    const [desk] = await pairedDevices(place, [{}]);
    const old = await testDevice(place, { skew: -9 * day });
    await old.memory.sources.remember([chat(opening, { at: today - 10 * day })]);
    await old.memory.forgetting.forget([await old.idOf('walk')]);
    await desk.memory.sources.remember([chat(opening, { at: today })]);
    await desk.round();
    await desk.memory.sources.remember([chat([...opening, user('3', 'And lunch?')], { at: today + 1 })]);
    await old.pair(desk.sync.state.secret);
    await settle([old, desk]);
    expect(await old.texts()).toContain('And lunch?');
  });

  it('when an old backup, in which a page was forgotten, is restored on a device that lacks the page', async () => {
    const { desk, travel } = await two();
    await desk.memory.sources.remember([page('a', 'Herons.', { at: today })]);
    const [{ digest }] = await desk.sources();
    await restoreOn(travel, { type: 'tombstone', digest, at: today - 90 * day });
    await settle([travel, desk]);
    expect(await travel.texts()).toEqual(['Herons.']);
  });

  it('when a device restarts that lacks the answers to a kept form', async () => {
    const { desk, travel } = await two();
    for (const edit of [work(true), toWork]) await desk.memory.sharing.edit(edit);
    await desk.memory.sources.remember([page('a', 'My answers.')]);
    await keepForms(desk.memory.store, [await desk.idOf('answers')]);
    await settle([desk, travel], 1);
    await travel.restart();
    await settle([travel, desk], 1);
    expect(await keptForms(desk.memory.store)).toEqual([await desk.idOf('answers')]);
  });

  it('when a new device finds a head that it cannot read, since that device can be removed', async () => {
    const { place, desk, travel } = await two();
    const { device, secret } = travel.sync.state;
    place.files.get(await (await SyncFiles.open(place, secret)).headName(device)).reverse();
    const late = await joined(place, desk);
    await late.memory.sources.remember([page('a', 'Herons.')]);
    await late.round();
    expect(late.sync.state.peers.map((peer) => peer.device)).toContain(device);
    await late.sync.remove(device, roundOptions);
    await desk.round();
    expect(await desk.texts()).toEqual(['Herons.']);
  });
});

describe('a forgetting takes the text from every device and log', () => {
  it.each([
    ['is off sync', ({ memory }, id) => memory.sources.mark(id, { space: 'work' })],
    [
      'has passed its time',
      async ({ memory }, _, time) => {
        await memory.sharing.edit({ action: 'space', space: { id: 'personal', name: 'Personal', keepDays: 7 } });
        await noteLimitsApplied(memory);
        time.now += 10 * day;
        expect(await expireNext(memory)).toBe(true);
      },
    ],
  ])('though the next visit %s', async (_, then) => {
    const { place, time, desk, travel } = await two();
    await desk.memory.sharing.edit(work(true));
    await desk.memory.sources.remember([page('a', 'Herons.'), page('b', 'Ferries leave at noon. '.repeat(50))]);
    for (const text of ['Herons', 'Ferries']) await desk.memory.sources.pin(await desk.idOf(text), text);
    await settle([desk, travel], 1);
    const id = await travel.idOf('Herons');
    await travel.memory.forgetting.forget([id]);
    time.now += day;
    await travel.memory.sources.remember([page('a', 'Storks.', { at: time.now })]);
    await travel.round();
    await then(travel, id, time);
    await settle([travel, desk]);
    expect(`${await desk.texts()} ${await readable(place, desk)}`).not.toContain('Herons');
  });
});

describe('what is off sync stays out of the storage', () => {
  it('when its space was removed before any round, on this device and the next', async () => {
    const { place, desk, travel } = await two();
    for (const edit of [work(true), toWork, { action: 'removeSpace', id: 'work' }])
      await desk.memory.sharing.edit(edit);
    await desk.memory.sources.remember([page('a', 'The merger closes.')]);
    await settle([desk, travel], 1);
    await travel.memory.sources.remember([page('b', 'The merger is off.')]);
    await travel.round();
    expect(await readable(place, desk)).not.toContain('merger');
  });

  it('when the rule is made in the middle of a round', async () => {
    const { place, desk } = await two();
    await desk.memory.sharing.edit(toWork);
    await desk.memory.sources.remember([page('a', 'The merger closes.')]);
    const onStep = ({ name }) => name === 'sending' && void desk.memory.sharing.edit(work(true));
    await desk.sync.round({ ...roundOptions, willEmbed: false, onStep });
    expect(await readable(place, desk)).not.toContain('merger');
  });

  it('when it comes from a backup', async () => {
    const { desk } = await two();
    await restoreOn(desk, { type: 'sharing', rules: { spaces: [work(true).space], sites: {}, facts: {}, grants: {} } });
    expect(desk.memory.sharing.rules.spaces).toContainEqual(work(true).space);
  });

  it('when another device uses its copy before it hears of the move, but not if that moves it back', async () => {
    const { place, time, desk, travel } = await two();
    await desk.memory.sharing.edit(work(true));
    await desk.memory.sources.remember([chat(opening)]);
    await desk.memory.sources.mark(await desk.idOf('walk'), { space: 'personal' });
    await settle([desk, travel], 1);
    await desk.memory.sources.mark(await desk.idOf('walk'), { space: 'work' });
    await desk.memory.sources.remember([chat([...opening, user('3', 'The merger closes.')], { at: today })]);
    time.now += day;
    await travel.memory.sources.noteUse(await travel.idOf('walk'));
    await settle([travel, desk]);
    expect(await readable(place, desk)).not.toContain('merger');
    time.now += day;
    await travel.memory.sources.mark(await travel.idOf('walk'), { space: 'personal' });
    await settle([travel, desk]);
    expect(await travel.texts()).toContain('The merger closes.');
  });
});
