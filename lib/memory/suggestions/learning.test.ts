import { expect, it } from 'vitest';
import { hobbyist, simulate } from '../../../scripts/eval/simulated-user';
import { storedIn } from '../../../scripts/node/memory';
import { nodeModels } from '../../../scripts/node/models';
import { page, today } from '../../../tests/support/memory';
import { said, suggesting } from '../../../tests/support/suggestions';
import { learningSetting } from './learning';

const dinner = 'Which restaurant should we try?';

async function taught() {
  const opened = await suggesting([
    said('I live in Porto.'),
    said('I am allergic to peanuts.'),
    page('a', 'Yes, install it.'),
  ]);
  const { learning } = opened.memory.suggester;
  async function answer(actionFor, times = 1, request = {}) {
    for (let time = 0; time < times; time++) {
      const { id, items } = await opened.suggest(request.text ?? dinner, request);
      await learning.hear(
        id,
        items.map(({ key, text }) => ({ key, action: actionFor(text) })),
      );
    }
  }
  const { table, key } = learningSetting.row(undefined);
  const stored = async () => (await opened.memory.store.read(table, [key]))[0];
  const ids = Object.fromEntries(
    (await storedIn(opened.memory)).map(({ turns, id }) => [turns[0].text.match(/\w+(?=\.)/)[0], id]),
  );
  return { ...opened, learning, answer, stored, ids };
}

it('gives a simulated user with a hidden taste better suggestions after 100 interactions', async () => {
  const memory = await hobbyist(await nodeModels());
  const share = ({ wanted, unwanted }) => wanted / (wanted + unwanted);
  for (const seed of [1, 2, 3]) {
    const { off, on } = await simulate(memory, seed);
    expect(share(on)).toBeGreaterThan(share(off) + 0.15);
    expect(on.wanted).toBeGreaterThan(off.wanted * 0.6);
  }
});

it('stops offering what is unticked, also after a restart, until it is reset', async () => {
  const { answer, block, reopen, learning, stored } = await taught();
  await answer((text) => (text === 'Porto' ? 'unticked' : 'inserted'), 6);
  expect(await block(dinner)).not.toContain('Porto');
  const { items } = await (await reopen()).suggester.suggest({ draft: { text: dinner, turns: [] }, budget: 4000 });
  expect(items.map(({ text }) => text)).toEqual(['peanuts']);
  expect(JSON.stringify(await stored())).not.toMatch(/porto|peanut|restaurant/i);
  await learning.reset();
  expect(await block(dinner)).toContain('Porto');
  expect(await stored()).toBeUndefined();
});

it('counts a repeated call once, and ignores an unknown id or key', async () => {
  const { suggest, learning, stored } = await taught();
  const { id, items } = await suggest(dinner);
  const feedback = [{ key: items[0].key, action: 'inserted' }];
  await learning.hear('unknown', feedback);
  await learning.hear(id, [{ key: 'unknown', action: 'inserted' }]);
  expect(await stored()).toBeUndefined();
  await learning.hear(id, feedback);
  const once = await stored();
  await learning.hear(id, feedback);
  expect([await stored(), once.rounds]).toEqual([once, 1]);
});

it('is bounded, and neither overrides a policy nor speaks on a trivial draft', async () => {
  const { answer, block, suggest, learning } = await taught();
  const destination = 'chat.example';
  await answer(() => 'inserted', 20, { text: 'yes, install it', asked: true, destination });
  await answer(() => 'inserted', 20, { destination });
  expect((await suggest('yes, install it', { destination })).items).toEqual([]);
  expect(await block(dinner, { destination })).toBe('');
  await answer(() => 'unhelpful', 30, { asked: true });
  expect(learning.lean(['slot city', 'fact', 'group home'], today)).toBeGreaterThanOrEqual(-3);
  expect(await block(dinner)).toBe('');
  expect(await block(dinner, { asked: true })).toContain('Porto');
  const hours = Array.from({ length: 200 }, (_, hour) => learning.lean(['slot city'], today + hour * 3_600_000));
  expect(hours.filter((lean) => lean === 0).length / hours.length).toBeCloseTo(0.1, 1);
});

it('rewards a long item less, and shares credit with what led to it', async () => {
  const { learning, ids, stored } = await taught();
  const insert = (choice, chat) => {
    const choices = [{ key: 'k', traits: [choice.sourceIds[0]], ledHere: [], length: 0, ...choice }];
    return learning.hear(learning.noteShown({ situation: ['any'], choices, chat }), [{ key: 'k', action: 'inserted' }]);
  };
  const credit = async (name) => (await stored()).sources[ids[name]][0];
  await insert({ sourceIds: [ids.Porto] }, ids.peanuts);
  const short = await credit('Porto');
  await insert({ sourceIds: [ids.peanuts], ledHere: [ids.it], length: 800 });
  expect(await credit('peanuts')).toBeLessThan(short);
  expect(await credit('it')).toBeCloseTo((await credit('peanuts')) / 2);
  expect(await credit('Porto')).toBeGreaterThan(short);
});

it('drops what it knows of a forgotten source, even when feedback comes late, and undoes that', async () => {
  const { memory, answer, suggest, learning, stored, ids } = await taught();
  await answer(() => 'inserted');
  const { id, items } = await suggest(dinner);
  const forgotten = await memory.forgetting.forget([ids.Porto]);
  expect(JSON.stringify(await stored())).not.toContain(ids.Porto);
  await learning.hear(
    id,
    items.map(({ key }) => ({ key, action: 'opened' })),
  );
  expect(JSON.stringify(await stored())).not.toContain(ids.Porto);
  await memory.forgetting.undo(forgotten);
  expect((await stored()).sources[ids.Porto][0]).toBeGreaterThan(0);
});
