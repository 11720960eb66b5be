import { expect, it } from 'vitest';
import { assistant, chat, testMemory, today, user } from '../../../tests/support/memory';

const [prompt, answer] = ['Which flour for a starter?', 'Use **rye** flour.'];
const exported = chat([user('0', prompt), assistant('1', answer)], {
  conversation: 'site:opening',
  hasNoId: true,
  whole: true,
});
const drawn = [user('a', prompt), assistant('b', 'Use rye flour.')];
const live = (turns, id = 'real') => chat(turns, { conversation: `site:${id}`, at: today - 1 });

it('takes an export without ids for the chat that was held live, and keeps it forgotten', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember([live(drawn.slice(0, 1))]);
  await memory.sources.remember([live(drawn)]);
  await memory.sources.remember([exported]);
  expect(memory.index.size()).toMatchObject({ sources: 1, passages: 2 });
  await memory.forgetting.forget(memory.timeline.sourceIds({}));
  expect(await memory.sources.remember([exported])).toEqual(['forgotten']);
});

it('goes on live with an imported chat, but keeps a branch and another site apart', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember([exported]);
  await memory.sources.remember([live(drawn)]);
  await memory.sources.remember([live([drawn[1], user('c', 'How warm?')])]);
  expect(memory.index.size()).toMatchObject({ sources: 1, passages: 3 });
  expect(
    await memory.sources.remember([live(drawn, 'branch'), { ...exported, conversation: 'other:opening' }]),
  ).toEqual(['added', 'added']);
});
