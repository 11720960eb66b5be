import { expect, it } from 'vitest';
import { backUpOf, device, restoreTo } from '../../../tests/support/backup';
import { day, page, today } from '../../../tests/support/memory';
import { settle, testDevice, testPlace } from '../../../tests/support/sync';
import {
  agreeToLimit,
  declineLimit,
  expireNext,
  forgetOverdue,
  limitQuestions,
  noteLimitsApplied,
  spareOverdue,
} from '../../memory/control/limit-questions';

const [old, fresh] = [page('a', 'Herons.', { at: today - 100 * day }), page('b', 'Storks.', { at: today })];

async function upkeep({ memory }) {
  while (await expireNext(memory));
  await noteLimitsApplied(memory);
}

async function limit(on, keepDays) {
  await on.memory.sharing.edit({ action: 'space', space: { id: 'personal', name: 'Personal', keepDays } });
  await upkeep(on);
}

async function pairedWithLimited() {
  const [place, time] = [testPlace(), { now: today }];
  const [desk, travel] = [await testDevice(place, { time }), await testDevice(place, { time })];
  await desk.memory.sources.remember([old, fresh]);
  await limit(travel, 7);
  const secret = await desk.pair();
  await desk.round();
  await travel.pair(secret);
  await settle([travel, desk]);
  async function pass(days) {
    time.now += days * day;
    for (const each of [desk, travel]) await upkeep(each);
    await settle([travel, desk], 1);
  }
  await pass(0);
  return { desk, travel, pass };
}

it('asks on both devices, with the count, when one that is paired has a time limit', async () => {
  const { desk, travel, pass } = await pairedWithLimited();
  expect(await limitQuestions(desk.memory)).toMatchObject({
    arrived: [{ id: 'space:personal', name: 'Personal', days: 7, sources: 1 }],
    overdue: 0,
  });
  expect(await limitQuestions(travel.memory)).toEqual({ arrived: [], overdue: 1 });
  await declineLimit(desk.memory, 'space:personal');
  await desk.restart();
  await pass(10);
  expect([await desk.texts(), await travel.texts()]).toEqual([['Herons.', 'Storks.'], ['Herons.']]);
  await expect(agreeToLimit(desk.memory, 'space:personal', 1)).rejects.toThrow('more sources than it said');
  await agreeToLimit(desk.memory, 'space:personal', 2);
  expect(await desk.texts()).toEqual([]);
});

it('keeps to the limit that was agreed to when another device shortens it, and asks nothing when it is made longer', async () => {
  const { desk, travel, pass } = await pairedWithLimited();
  await agreeToLimit(desk.memory, 'space:personal', 1);
  await limit(travel, 10);
  await pass(0);
  expect((await limitQuestions(desk.memory)).arrived).toEqual([]);
  await limit(travel, 1);
  await pass(0);
  await pass(5);
  expect(await desk.texts()).toEqual(['Storks.']);
  expect((await limitQuestions(desk.memory)).arrived).toMatchObject([{ days: 1, sources: 1 }]);
  await pass(6);
  expect(await desk.texts()).toEqual([]);
});

it('asks before it forgets what a restore or an import brought, and only once', async () => {
  const limited = await device();
  await limit(limited, 7);
  await limited.restore(await (await device([old])).backUp());
  await upkeep(limited);
  expect(await limitQuestions(limited.memory)).toMatchObject({ overdue: 1 });
  await spareOverdue(limited.memory);
  await limited.memory.sources.remember([page('c', 'Cranes.', { at: today - 50 * day })]);
  await upkeep(limited);
  expect(await limited.texts()).toEqual(['Cranes.', 'Herons.']);
  await forgetOverdue(limited.memory, 1);
  expect(await limited.texts()).toEqual(['Herons.']);
  expect(await limitQuestions(limited.memory)).toMatchObject({ overdue: 0 });
});

it('takes nothing while the clock is a year ahead, and goes on as before once it is right', async () => {
  const limited = await device([fresh]);
  await limit(limited, 7);
  const after = async (days) => {
    limited.clock.now = today + days * day;
    await upkeep(limited);
    return [(await limited.texts()).length, (await limitQuestions(limited.memory)).overdue];
  };
  expect([await after(365), await after(366), await after(1), await after(8)]).toEqual([
    [1, 1],
    [1, 1],
    [1, 0],
    [0, 0],
  ]);
});

it('takes nothing early under a clock that leapt by less than the limit, until the user agrees to the date', async () => {
  const limited = await device([page('c', 'Cranes.', { at: today - 10 * day }), fresh]);
  await limit(limited, 45);
  const after = async (...days) => {
    for (const each of days) {
      limited.clock.now = today + each * day;
      await upkeep(limited);
    }
    return limited.texts();
  };
  expect(await after(30, 36)).toEqual(['Cranes.', 'Storks.']);
  await forgetOverdue(limited.memory, 1);
  expect([await after(40), await after(46)]).toEqual([['Storks.'], []]);
});

it('lets no backup carry out its device’s time limit, here or on a paired device', async () => {
  const limited = await device([fresh]);
  await limit(limited, 7);
  limited.clock.now += 8 * day;
  await upkeep(limited);
  const file = await backUpOf(limited.memory);
  const place = testPlace();
  const [desk, travel] = [await testDevice(place), await testDevice(place)];
  await desk.memory.sources.remember([fresh]);
  for (const { memory } of [desk, travel]) await restoreTo(memory, file);
  const secret = await desk.pair();
  await desk.round();
  await travel.pair(secret);
  await settle([travel, desk]);
  expect([await limited.texts(), await desk.texts()]).toEqual([[], ['Storks.']]);
});
