import { expect, it } from 'vitest';
import { page } from '../../../tests/support/memory';
import { pairedDevices, settle, testPlace } from '../../../tests/support/sync';
import { PassphraseLock } from '../../store/lock';

/** The desk's next round has a page to take, and one to send. */
async function beforeRound() {
  const place = testPlace();
  const [desk, travel] = await pairedDevices(place, [{}, {}]);
  await travel.memory.sources.remember([page('a', 'Herons.')]);
  await travel.round();
  await desk.memory.sources.remember([page('b', 'Storks.')]);
  return { place, desk, travel, lock: new PassphraseLock(desk.profile.slots) };
}

/** Holds the next such call to the storage, once it has had its effect. Resolves to the function that lets it return. */
function hold(place, method) {
  const call = place[method];
  return new Promise((reached) => {
    place[method] = async (...args) => {
      place[method] = call;
      const result = await call(...args);
      await new Promise((resume) => reached(resume));
      return result;
    };
  });
}

it.each(['read', 'write'])('loses nothing when Lock ends the engine during a %s', async (method) => {
  const { place, desk, travel, lock } = await beforeRound();
  const master = await lock.setPassphrase('four sample words here');
  const held = hold(place, method);
  void desk.round();
  await held;
  await expect(desk.restart()).rejects.toThrow('locked');
  desk.profile.master = master;
  await desk.restart();
  await settle([desk, travel]);
  for (const device of [desk, travel]) {
    expect(await device.texts()).toEqual(['Herons.', 'Storks.']);
    expect((await device.round()).troubles).toEqual([]);
  }
});

it.each(['read', 'write'])(
  'erases all that a round stores after Erase during a %s, and on no other device',
  async (method) => {
    const { place, desk, travel, lock } = await beforeRound();
    const held = hold(place, method);
    const round = desk.round();
    const resume = await held;
    await lock.destroyKeys();
    resume();
    await round;
    await desk.restart();
    expect(desk.sync).toBeUndefined();
    for (const table of desk.profile.database.tables)
      expect(await table.toCollection().primaryKeys(), table.name).toEqual(table.name === 'public' ? ['inboxKey'] : []);
    expect((await travel.round()).troubles).toEqual([]);
    expect(await travel.texts()).toEqual(['Herons.', 'Storks.']);
  },
);
