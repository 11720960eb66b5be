import { expect, it } from 'vitest';
import { page, today } from '../../../tests/support/memory';
import { baking, bakingChat, mapped, travel } from '../../../tests/support/topics';
import { digestOf } from '../../core/intake/identity';

const at = (minutes, capture, lead) => ({ ...capture, at: today + minutes * 60_000, lead });
const outline = async ({ timeline }) =>
  (await timeline.window({}, 1, 50)).rows.map(({ episode, card, way }) =>
    episode
      ? `${episode.search}: ${episode.steps}`
      : `${'>'.repeat(way ? way.depth + 1 : 0)}${card.title}${way?.from ? ` from ${way.from}` : ''}`,
  );

it('weaves a search, the pages it led to and the chat that followed, past what came between', async () => {
  const search = { search: 'flat loaf' };
  const { memory, ids } = await mapped([
    at(0, baking('first'), search),
    at(2, travel('aside')),
    at(4, page('ovens', 'Steam makes a crust.', { title: 'ovens' }), { from: await digestOf(baking('first')) }),
    at(6, page('yeast', 'Cold slows yeast.', { title: 'yeast' }), search),
    at(9, bakingChat('')),
    at(50, baking('later')),
  ]);
  expect(await outline(memory)).toEqual([
    'later',
    'flat loaf: 4',
    '>first',
    '>>ovens from first',
    '>yeast',
    '>asked',
    'aside',
  ]);

  await memory.forgetting.forget([ids.first, ids.yeast]);
  expect(await outline(memory)).toEqual(['later', 'asked', 'ovens', 'aside']);
});

it('takes secrets out of a search, and refuses an overlong one', async () => {
  const { memory } = await mapped([at(0, baking('a'), { search: `401 with ghp_${'a1B2'.repeat(9)}` })]);
  expect((await outline(memory))[0]).toMatch(/^401 with (?!ghp_)/);
  await expect(memory.sources.remember([at(0, baking('b'), { search: 'x'.repeat(301) })])).rejects.toThrow(
    'search is too long',
  );
});
