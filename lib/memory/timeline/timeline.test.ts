import { expect, it } from 'vitest';
import { chat, day, page, testMemory, today, user } from '../../../tests/support/memory';

const outline = ({ rows }) => rows.map((row) => row.card?.title ?? row.sources);

async function filled() {
  const { memory } = await testMemory();
  const turns = [
    { ...user('1', 'Which flour?'), at: today - 5 * day },
    { ...user('2', 'And how much salt?'), at: today - 60_000 },
  ];
  await memory.sources.remember([
    page('rye', 'Rye is lively.', { title: 'Rye', at: today - 2 * day }),
    page('rye', 'Rye is lively.', { title: 'Rye', at: today }),
    page('rye', 'Rye is lively.', { title: 'Rye', at: today - 40 * 60_000 }),
    { kind: 'link', url: 'https://mill.example/', title: 'Mill', at: today - 2 * day + 1 },
    chat(turns, { title: 'Baking', at: today - 60_000 }),
  ]);
  return memory;
}

it('lists a source once on each day on which it was visited or written to', async () => {
  const all = await (await filled()).timeline.window({}, 0, 50);
  expect(outline(all)).toEqual([2, 'Rye', 'Baking', 2, 'Mill', 'Rye', 1, 'Baking']);
  expect(all).toMatchObject({ length: 8, sources: 3 });
  expect(new Set(all.rows.map(({ key }) => key)).size).toBe(8);
});

it('gives any stretch, and an empty one past the end', async () => {
  const { timeline } = await filled();
  expect(outline(await timeline.window({}, 4, 3))).toEqual(['Mill', 'Rye', 1]);
  expect(await timeline.window({}, 40, 3)).toMatchObject({ rows: [], length: 8 });
});

it('follows forgetting what a period or a site holds', async () => {
  const memory = await filled();
  const { timeline } = memory;
  await memory.forgetting.forget(timeline.sourceIds({ period: { from: today - 6 * day, to: today - 4 * day } }));
  expect(outline(await timeline.window({}, 0, 50))).toEqual([1, 'Rye', 2, 'Mill', 'Rye']);
  await memory.forgetting.forget(timeline.sourceIds({ site: 'example.org' }));
  expect(outline(await timeline.window({}, 0, 50))).toEqual([1, 'Mill']);
});
