import { describe, expect, it } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { chat, page, testMemory, user } from '../../../tests/support/memory';
import { baking, bakingChat, mapped, travel } from '../../../tests/support/topics';
import { subjectId } from '../../core/subject';
import { recall } from '../recall/recall';
import { citationsOf, subjectDetails, topicDetails } from '../review/details';
import { neighbourhoodOf } from './neighbourhood';

const twoTopics = [baking('loaf'), baking('crumb', 'Salt matters.'), travel('sights'), travel('rail', 'Salt matters.')];
const titlesOf = (cards) => cards.map(({ title }) => title).sort();

describe('subjects', () => {
  it('merges an acronym that a source spells out, until the user splits it or that source is forgotten', async () => {
    const { memory, ids, reopen } = await mapped([
      page('a', 'Data from the Tidal Power Council (TPC) is out.', { title: 'a' }),
      page('b', 'A grant from TPC paid for it.', { title: 'b' }),
    ]);
    const [short, long] = [subjectId('TPC'), subjectId('Tidal Power Council')];
    expect(await subjectDetails(short, 9, memory)).toMatchObject({
      id: long,
      sources: 2,
      otherNames: [{ name: 'TPC' }],
    });
    await memory.graph.subjects.split(short);
    expect(await subjectDetails(short, 9, await reopen())).toMatchObject({ name: 'TPC', sources: 1 });

    await memory.graph.subjects.merge(short, long);
    await memory.forgetting.forget([ids.a]);
    expect(await subjectDetails(short, 9, memory)).toMatchObject({ name: 'TPC', sources: 1, otherNames: [] });
    await expect(memory.graph.subjects.merge(subjectId('nothing'), short)).rejects.toThrow('no longer in the memory');
  });

  it('dates its edges, and damps what is mentioned everywhere', async () => {
    const everywhere = 'Sent from Zorblat. Made by Zorblat. Visit us at Zorblat.';
    const others = Array.from({ length: 12 }, (_, at) => page(`${at}`, everywhere));
    const { memory } = await mapped([...others, travel('early', everywhere, 30), travel('late', everywhere, 3)]);
    const { neighbours } = await subjectDetails(subjectId('Kyoto'), 9, memory);
    expect(neighbours[0]).toMatchObject({ sources: 2, first: travel('', '', 30).at, last: travel('', '', 3).at });
    expect(neighbours.slice(0, 2).map(({ name }) => name)).not.toContain('Zorblat');
  });

  it('draws typed edges from facts, but from no sensitive one', async () => {
    const { memory } = await mapped([chat([user('1', 'I live in Lisbon. I am allergic to peanuts.')])]);
    const { nodes, edges } = neighbourhoodOf(memory.graph, { type: 'self', id: 0 }, 20);
    expect(nodes.map(({ name }) => name)).toEqual(['You', 'Lisbon']);
    expect(edges).toMatchObject([{ fact: { slot: 'city', isPast: false } }]);
  });

  it('outlives the shortening of its source', async () => {
    const { memory, ids, topicOf } = await mapped([
      baking('loaf', 'It rises in the oven. '.repeat(60)),
      baking('crumb', 'It rises in the oven. '.repeat(60)),
    ]);
    const [subjects, topic] = [memory.graph.subjects.in(ids.loaf), topicOf('loaf')];
    while (await memory.metabolism.shortenWeakest(100));
    await catchUp(memory);
    expect((await memory.sources.read(ids.loaf)).shortened).toBeDefined();
    expect([memory.graph.subjects.in(ids.loaf), topicOf('loaf')]).toEqual([subjects, topic]);
    expect(topic.sources).toBe(2);
  });
});

describe('topics', () => {
  it('are named after their sources, and take in new ones after a restart', async () => {
    const { topicOf, reopen } = await mapped(twoTopics);
    expect(topicOf('loaf')).toMatchObject({ name: expect.stringMatching(/sourdough starter|rye flour/i), sources: 2 });
    expect(topicOf('rail')).toMatchObject({ name: expect.stringMatching(/Kyoto|autumn foliage/i), sources: 2 });
    const again = await reopen();
    await again.sources.remember([baking('crust')]);
    await catchUp(again);
    expect(again.graph.topics.get(topicOf('loaf').id).sources).toBe(3);
  });

  it('form by shared subjects in a language that the model does not know', async () => {
    const { topicOf } = await mapped([
      page('1', '京都の紅葉は寺院で見る。京都の寺院と紅葉。', { title: '一' }),
      page('2', '寺院が多い京都は紅葉の名所です。紅葉と寺院と京都。', { title: '二' }),
      page('3', '野球の試合で投手が投げる。投手と野球と試合。', { title: '三' }),
    ]);
    expect([topicOf('一')?.sources, topicOf('三')]).toEqual([2, undefined]);
  });

  it('keep the user’s edits through reopening and clustering from scratch', async () => {
    const { memory, ids, topicOf, profile, reopen } = await mapped([...twoTopics, baking('stray')]);
    const { id } = topicOf('loaf');
    await memory.graph.topics.rename(id, '  My   bakery ');
    await memory.graph.topics.setProject(id, true);
    await memory.graph.topics.setMember(id, ids.rail, true);
    await memory.graph.topics.setMember(id, ids.stray, false);
    await expect(memory.graph.topics.rename(id, 'x'.repeat(81))).rejects.toThrow('at most 80');
    await expect(memory.graph.topics.setMember(id, 'gone', true)).rejects.toThrow('no longer in the memory');

    await profile.database.topics.clear();
    const again = await reopen();
    await catchUp(again);
    const topic = await topicDetails(id, 9, again);
    expect(topic).toMatchObject({ name: 'My bakery', isProject: true });
    const titles = titlesOf(topic.latest);
    expect(titles).toEqual(expect.arrayContaining(['crumb', 'loaf', 'rail']));
    expect(titles).not.toContain('stray');
    expect(titlesOf(await citationsOf(id, again))).toEqual(titles);
    expect((await again.graph.find('bakery'))[0]).toMatchObject({ type: 'topic', id });
  });

  it('narrow a search, and a query for two draws from both', async () => {
    const more = Array.from({ length: 40 }, (_, at) => baking(`b${at}`, `Salt matters, salt ${at}.`));
    const { memory, topicOf } = await mapped([...twoTopics, ...more]);
    const within = await recall({ text: 'salt', filters: { topic: topicOf('rail').id } }, memory);
    expect(within.cards[0].title).toBe('rail');
    expect(['rail', 'sights']).toEqual(expect.arrayContaining(titlesOf(within.cards)));
    const { cards } = await recall({ text: 'sourdough starter rye flour and temples' }, memory);
    expect(new Set(cards.slice(0, 10).map(({ title }) => topicOf(title).id)).size).toBe(2);
    expect((await recall({ text: 'sourdough' }, memory)).related.map(({ name }) => name)).toContain('rye flour');
  });
});

it('leaves nothing of a forgotten source in the graph, topics, summaries or digest, and Undo brings it back', async () => {
  const secret = bakingChat('I live in Quenby. I love Quenby.');
  const { memory, ids, topicOf, reopen } = await mapped([...twoTopics, secret]);
  const { id } = topicOf('asked');
  await memory.graph.topics.setProject(id, true);
  const views = async (of) =>
    [
      neighbourhoodOf(of.graph, undefined, 40),
      neighbourhoodOf(of.graph, { type: 'topic', id }, 40),
      await of.graph.find('quen'),
      await subjectDetails(subjectId('Quenby'), 9, of),
      await topicDetails(id, 9, of),
      await of.review.summaries({ topic: id }),
      await of.review.digest(1),
    ].map((view) => /Quenby|:"asked"/.test(JSON.stringify(view ?? null)));
  expect(await views(memory)).not.toContain(false);
  expect(JSON.stringify(memory.graph.arrangement.edits)).not.toMatch(/Quenby|sourdough/i);

  const forgotten = await memory.forgetting.forget([ids.asked]);
  expect(await views(memory)).not.toContain(true);
  expect(await views(await reopen())).not.toContain(true);
  await memory.forgetting.undo(forgotten);
  await catchUp(memory);
  expect(await views(memory)).not.toContain(false);
});

it("forgets a topic's name with its last source, until that is undone", async () => {
  const { memory, reopen } = await testMemory();
  await memory.sources.remember(
    ['a', 'b'].map((name) => page(name, `The clinic in Porto treats insomnia, part ${name}.`)),
  );
  await catchUp(memory);
  const [first, second] = memory.timeline.sourceIds({});
  await memory.graph.topics.rename(memory.graph.clustering.topicOf(first), 'My insomnia');
  await memory.forgetting.forget([first]);
  expect(memory.graph.topics.of(second).name).toBe('My insomnia');
  const forgotten = await memory.forgetting.forget([second]);
  expect((await reopen()).graph.arrangement.edits).toEqual(expect.objectContaining({ topics: {}, placed: {} }));
  await memory.forgetting.undo(forgotten);
  expect(memory.graph.topics.of(second).name).toBe('My insomnia');
});
