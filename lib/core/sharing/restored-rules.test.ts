import { expect, it } from 'vitest';
import { device } from '../../../tests/support/backup';
import { day, page, today } from '../../../tests/support/memory';
import { limitQuestions } from '../../memory/control/limit-questions';
import { differingTopics, ruleTopics } from './restored-rules';

const grant = { spaces: ['personal'], kinds: ['health'] };
const spaces = [
  { id: 'personal', name: 'Home', keepDays: 30 },
  { id: 'talks', name: 'Talks', isPublic: true },
];

async function backupWith(...edits) {
  const { memory, backUp } = await device([page('a', 'Herons.', { at: today - 100 * day })]);
  for (const edit of [
    ...spaces.map((space) => ({ action: 'space', space })),
    { action: 'removeSpace', id: 'work' },
    { action: 'site', site: 'news.example', marks: { keepDays: 7 } },
    ...['chat.example', 'tool:editor', 'writer'].map((destination) => ({ action: 'grant', destination, grant })),
    ...edits,
  ])
    await memory.sharing.edit(edit);
  await memory.metabolism.configure({ budget: 20_000, agreed: true });
  return backUp();
}

it('brings every rule and the budget into an empty memory, but no yes to deleting and no tool’s grant', async () => {
  const { memory, restore } = await device();
  await restore(await backupWith());
  expect(memory.sharing.rules).toMatchObject({ spaces, sites: { 'news.example': { keepDays: 7 } } });
  expect(memory.sharing.rules.grants).toEqual({ 'chat.example': grant });
  expect(memory.metabolism.budgetState).toMatchObject({ budget: 20_000, agreed: false });
  expect((await limitQuestions(memory)).arrived).toMatchObject([
    { name: 'Home', sources: 1 },
    { name: 'news.example', sources: 0 },
  ]);
});

it('only offers them to a memory that has its own', async () => {
  const { memory, restore } = await device([page('b', 'Storks.')]);
  const { rules, budget } = await restore(await backupWith());
  expect([budget, memory.metabolism.budgetState.budget]).toEqual([20_000, 250_000]);
  expect(differingTopics(memory.sharing.rules, rules)).toEqual(ruleTopics);
  await memory.sharing.edit({ action: 'merge', rules, topics: ['spaceNames', 'timeLimits'] });
  expect(differingTopics(memory.sharing.rules, rules)).toEqual(['publicSpaces', 'grants']);
  expect((await limitQuestions(memory)).arrived).toHaveLength(2);
});

it('asks again for the same kinds where there is a passphrase, and otherwise gives them to no site', async () => {
  const file = await backupWith({ action: 'guard', kinds: ['health'] });
  const [locked, open] = [await device(), await device()];
  await locked.restore(file, '', { hasPassphrase: true });
  await open.restore(file);
  expect(locked.memory.sharing.rules).toMatchObject({ guarded: ['health'], grants: { 'chat.example': grant } });
  expect(open.memory.sharing.rules.grants['chat.example'].kinds).toEqual([]);
  expect(open.memory.sharing.rules.guarded).toBeUndefined();
});
