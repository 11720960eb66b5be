import { expect, it } from 'vitest';
import { catchUp, storedIn } from '../../../scripts/node/memory';
import { everyEntry } from '../../../tests/support/entries';
import { day, embedAll, found, page, testMemory, today } from '../../../tests/support/memory';
import { restore } from '../backup/restore';
import { saysMoreThan } from './says-more';

const otters = 'Otters hold hands while they sleep. They keep a favourite stone in a fold of skin.';
const bread = 'Rye bread needs a sour starter. It should rest for a day before it is cut.';
const on = (daysAgo, text, more) => page('daily', text, { at: today - daysAgo * day, ...more });

async function sources(memory) {
  return Promise.all(memory.timeline.sourceIds({}).map((id) => memory.sources.read(id)));
}
const textsIn = async (memory) => (await sources(memory)).map(({ turns }) => turns[0].text);

it('keeps each text that was read at one address, with its own date, title, pins and vectors', async () => {
  const { memory, models } = await testMemory();
  await memory.sources.remember([on(3, otters, { title: 'Otters' })]);
  await memory.sources.pin((await sources(memory))[0].id, 'favourite stone');
  await embedAll(memory);
  const revisit = on(1, bread, { title: 'Bread' });
  expect(await memory.sources.remember([revisit, revisit])).toEqual(['updated', 'present']);
  await embedAll(memory);
  expect(models.embedded).toHaveLength(2);
  expect(await sources(memory)).toMatchObject([
    { title: 'Bread', visits: [today - day], pins: [] },
    { title: 'Otters', visits: [today - 3 * day], pins: [{ quote: 'favourite stone' }] },
  ]);
  expect((await found(memory, 'otters'))[0]).toBe(otters);
});

it('keeps both whichever arrives first, and when they meet in a restore', async () => {
  const [here, there, late] = [await testMemory(), await testMemory(), await testMemory()].map(({ memory }) => memory);
  await late.sources.remember([on(1, bread), on(3, otters)]);
  await here.sources.remember([on(3, otters)]);
  await there.sources.remember([on(1, bread)]);
  await restore(here, await everyEntry(there));
  await restore(here, await everyEntry(late));
  for (const memory of [here, late]) expect((await textsIn(memory)).sort()).toEqual([otters, bread]);
});

it('keeps a short essay after a long one, but no paywall', async () => {
  const { memory } = await testMemory();
  const long = `${otters}\n\n${'They raft in kelp beds along the coast. '.repeat(20).trim()}`;
  await memory.sources.remember([
    on(3, long),
    on(2, `${otters}\n\nSubscribe to keep reading.`),
    on(1, bread, { title: 'Bread' }),
  ]);
  expect(await textsIn(memory)).toEqual([bread, long]);
});

it('forgets a text with its revisions, but not with the other essays, and no backup brings it back', async () => {
  const { memory } = await testMemory();
  const draft = `${otters} ${'They raft in kelp beds. '.repeat(3)}Pups cannot dive.`;
  await memory.sources.remember([on(5, bread), on(4, draft)]);
  const backup = await everyEntry(memory);
  await memory.sources.remember([on(3, draft.replace('cannot dive', 'can soon dive'))]);
  expect(await sources(memory)).toHaveLength(3);
  await memory.forgetting.forget([(await sources(memory))[0].id]);
  await restore(memory, backup);
  expect(await textsIn(memory)).toEqual([bread]);
});

it.each([
  ['a changed sentence', 'It is safe for children.', 'It is not safe for children.', true],
  ['a changed dose', 'Dose: 5 mg', 'Dose: 10 mg', true],
  ['a changed price', '€499', '€599', true],
  ['a counter', '1,204 views', '1,377 views', false],
  ['a clock', 'Posted 3 hours ago', 'Posted yesterday', false],
  ['a new comment', 'Lovely.', 'Lovely.\nI saw one in the harbour last week.', false],
])('judges whether %s loses anything', (_, before, after, isLost) => {
  expect(saysMoreThan(`${otters}\n${before}`, `${otters}\n${after}`)).toBe(isLost);
});

it.each([
  ['#notes/1', '#notes/2', 2],
  ['#id=7', '#id=8', 2],
  ['?key=1a2b3c4d5e6f7a8b9c0d1e2f', '?key=9z8y7x6w5v4u3t2s1r0q9p8o', 2],
  ['?pageToken=CgwI1a', '?pageToken=CgwI2b', 2],
  ['?access_token=abc123', '?access_token=xyz789', 1],
  ['#history', '#t=30', 1],
])('takes %s and %s for %i pages', async (first, second, count) => {
  const { memory } = await testMemory();
  await memory.sources.remember([page(`app${first}`, otters), page(`app${second}`, otters)]);
  const stored = await sources(memory);
  expect(stored).toHaveLength(count);
  expect(stored.map(({ url }) => url).join()).not.toMatch(/1a2b|CgwI|abc123|xyz789/);
});

it('leaves a page what was derived from it when one of its earlier texts is forgotten', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember([on(3, otters), on(1, bread)]);
  await catchUp(memory);
  const stored = await storedIn(memory);
  const [earlier, current] = [true, false].map((isVersion) =>
    stored.find(({ versionOf }) => Boolean(versionOf) === isVersion),
  );
  await memory.forgetting.forget([earlier.id]);
  await catchUp(memory);
  expect(memory.salience.derived.entries().map(([id]) => id)).toEqual([current.id]);
});
