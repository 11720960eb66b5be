import { expect, it } from 'vitest';
import { backUpOf, bringBackTo, device, restoreTo } from '../../../tests/support/backup';
import { chat, day, page, today, user } from '../../../tests/support/memory';
import { pairedDevices, settle, testPlace } from '../../../tests/support/sync';

const said = ['Herons.', 'Storks.', 'Cranes.'].map((text, at) => ({
  ...user(`${at}`, text),
  at: today - (9 - at) * day,
}));
const birds = chat(said, { whole: true });
const dayOf = ({ at }) => ({ from: at - 1, to: at + 1 });
const digestsIn = ({ leftOut }) => leftOut.map(({ digest }) => digest);

it('lists what a restore left out, and brings back for good only what the user picks', async () => {
  const { memory, clock, backUp, restore, texts, idOf } = await device([birds, page('tea', 'Steep briefly.')]);
  const before = await backUp();
  await memory.forgetting.forget([await idOf('Herons'), await idOf('Steep')]);
  const since = await backUp();
  const { leftOut } = await restore(before);
  expect(leftOut.map(({ title }) => title).sort()).toEqual(['Herons.', 'Steep briefly.']);
  clock.now += 1_000;
  await bringBackTo(memory, before, [leftOut.find(({ kind }) => kind === 'chat').digest]);
  await restore(since);
  await memory.sources.remember([chat([...said, user('3', 'Swans.')], { at: clock.now })]);
  expect(await texts()).toEqual(['Cranes.', 'Herons.', 'Storks.', 'Swans.']);
});

it('brings back a forgotten day, and not one that was forgotten before the backup', async () => {
  const { memory, clock, backUp, restore, texts, idOf } = await device([birds]);
  const [id, oldest] = [await idOf('Herons'), await backUp()];
  await memory.forgetting.forgetPart([id], dayOf(said[0]));
  const file = await backUp();
  clock.now += 1_000;
  await memory.forgetting.forgetPart([id], dayOf(said[1]));
  const restored = await restore(file);
  expect([restored.leftOut, await texts()]).toMatchObject([[{ isPart: true }], ['Cranes.']]);
  clock.now += 1_000;
  await bringBackTo(memory, file, digestsIn(restored));
  await restore(oldest);
  await memory.sources.remember([{ ...birds, at: clock.now }]);
  expect(await texts()).toEqual(['Cranes.', 'Storks.']);
});

it('brings it back on a paired device too', async () => {
  const [desk, travel] = await pairedDevices(testPlace(), [{ name: 'Desk' }, { name: 'Travel' }]);
  await desk.memory.sources.remember([birds]);
  await settle([desk, travel]);
  const file = await backUpOf(desk.memory);
  await travel.memory.forgetting.forget([await travel.idOf('Herons')]);
  await settle([travel, desk]);
  await bringBackTo(desk.memory, file, digestsIn(await restoreTo(desk.memory, file)));
  await settle([desk, travel]);
  expect([await desk.texts(), await travel.texts()].map(({ length }) => length)).toEqual([3, 3]);
});
