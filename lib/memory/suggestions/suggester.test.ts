import { expect, it } from 'vitest';
import { catchUp, storedIn } from '../../../scripts/node/memory';
import { assistant, chat, user, wordModels } from '../../../tests/support/memory';
import { said, suggesting } from '../../../tests/support/suggestions';
import { blockOf } from '../../core/suggestions/block';

const lines = (items) => items.map(({ label, text }) => `${label}: ${text}`);

it('introduces the user by a core of facts, or by those that are pinned', async () => {
  const { memory } = await suggesting([
    said(['I live in Porto.', 'I am allergic to peanuts.', 'My email is ana@example.org.']),
  ]);
  const introduce = async (more) => (await memory.suggester.introduction({ budget: 4000, ...more })).items;
  expect(lines(await introduce())).toEqual(['City: Porto', 'Allergy: peanuts']);
  expect(lines(await introduce({ budget: 145 }))).toEqual(['City: Porto']);
  expect((await introduce({ destination: 'new.example' }))[0].withheld).toEqual({ reason: 'unasked' });
  await memory.profile.correct({
    action: 'pin',
    factId: memory.profile.facts().find(({ slot }) => slot === 'email').id,
  });
  expect(lines(await introduce())).toEqual(['Email: ana@example.org']);
});

it('briefs a chat by its goal, decisions and open questions', async () => {
  const turns = [
    user('1', "I'm planning a week in Crete. The budget is 900 euros."),
    assistant('2', 'Two towns would suit. I recommend staying in Chania.'),
    user('3', 'Sounds good.'),
    assistant('4', 'You could fly or take the ferry.'),
    user('5', "Let's take the ferry. I'm not sure about renting a car."),
    assistant('6', 'The night ferry leaves Piraeus at nine. Do you want a cabin?'),
  ];
  const { memory } = await suggesting([chat(turns, { title: 'Crete' })]);
  const [{ id, digest }] = await storedIn(memory);
  const brief = await memory.suggester.handover({ chat: digest, budget: 4000 });
  expect(lines(brief)).toEqual([
    'Chat: Crete',
    "Goal: I'm planning a week in Crete.",
    'Requirement: The budget is 900 euros.',
    'Decided: I recommend staying in Chania.',
    "Decided: Let's take the ferry.",
    'Last answer: The night ferry leaves Piraeus at nine.',
    "Open question: I'm not sure about renting a car.",
    'Open question: Do you want a cabin?',
  ]);
  expect(brief.map(({ sourceIds }) => sourceIds)).toEqual(brief.map(() => [id]));
  const short = blockOf(await memory.suggester.handover({ chat: digest, budget: 220 }));
  expect([short.length <= 220, short.includes('Goal')]).toEqual([true, true]);
  await expect(memory.suggester.handover({ chat: 'unknown', budget: 4000 })).rejects.toThrow('not in the memory');
});

it('keeps a stated preference without its text, embeds it again for a new model, and forgets it with its source', async () => {
  const { memory } = await suggesting([said('Fix my bibliography. I dislike horror films.')]);
  const { statedPreferences } = memory.suggester;
  expect(JSON.stringify(statedPreferences.entries())).not.toContain('horror');
  Object.assign(memory.models, wordModels('other'));
  await memory.indexing.loadVectors();
  await catchUp(memory);
  const [[id, [preference]]] = statedPreferences.entries();
  expect(preference.vector.encoder).toBe('other');
  await memory.forgetting.forget([id]);
  expect(statedPreferences.entries()).toEqual([]);
});
