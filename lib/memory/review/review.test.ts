import { expect, it } from 'vitest';
import { chat, day, today, user } from '../../../tests/support/memory';
import { baking, bakingChat, mapped, travel } from '../../../tests/support/topics';
import { broadTimeOf } from '../recall/broad-question';
import { recall } from '../recall/recall';
import { topicDetails } from './details';
import { Review } from './review';

const monthsOf = (text, zone = 'Europe/Berlin') => {
  const period = broadTimeOf(text, today, zone)?.period;
  return period && [period.from, period.to - 1].map((at) => new Date(at).toLocaleDateString('sv').slice(0, 7));
};

it('knows a broad question, and its season', () => {
  expect(monthsOf('What was I working on in spring?')).toEqual(['2026-03', '2026-05']);
  expect(monthsOf('What was I working on in spring?', 'Australia/Sydney')).toEqual(['2025-09', '2025-11']);
  expect(monthsOf('what did I do last summer')).toEqual(['2025-06', '2025-08']);
  expect(monthsOf('summarise my winter')).toEqual(['2025-12', '2026-02']);
  expect(monthsOf('what was I up to in April')).toEqual(['2026-04', '2026-04']);
  expect(monthsOf('what have I been learning lately?')).toEqual(['2026-05', '2026-06']);
  for (const text of ['dependency injection in spring', 'what was I doing in Kyoto in spring', 'summary'])
    expect(monthsOf(text)).toBeUndefined();
});

it('answers it topic by topic, also from shortened sources', async () => {
  const filler = 'It takes a while. '.repeat(40);
  const spring = [
    baking('a', filler, 42),
    baking('b', filler, 43),
    baking('c', filler, 45),
    travel('d', '', 40),
    travel('e', '', 39),
  ];
  const { memory, topicOf } = await mapped([...spring, travel('june', '', 1)]);
  const ask = async () => (await recall({ text: 'what was I working on in May?' }, memory)).summaries;
  const expected = [
    { topic: { id: topicOf('a').id }, sources: 3 },
    { topic: { id: topicOf('d').id }, sources: 2 },
  ];
  expect(await ask()).toMatchObject(expected);
  while (await memory.metabolism.shortenWeakest(100));
  const summaries = await ask();
  expect(summaries).toMatchObject(expected);
  expect(summaries[0].lines[0]).toMatchObject({
    shortened: true,
    matches: [{ text: expect.stringContaining('sourdough') }],
  });
  expect((await topicDetails(topicOf('d').id, 9, memory)).months.map(({ sources }) => sources)).toEqual([1, 2]);
});

it('digests a week: what was read, asked and changed, and what is open', async () => {
  const said = (conversation, age, text) => chat([user('1', text)], { conversation, at: today - age * day });
  const { memory, reopen } = await mapped([
    baking('loaf'),
    baking('crumb'),
    baking('older', '', 20),
    bakingChat(''),
    said('old', 60, 'I live in Porto.'),
    said('new', 5, 'I live in Lisbon. Which coat do I need?'),
  ]);
  const [bread, rest] = (await memory.review.digest(1)).parts;
  expect(bread).toMatchObject({ pages: 2, chats: 1, changed: [], unanswered: [] });
  expect(bread.asked[0].matches[0].text).toBe('How do I feed a sourdough starter with rye flour?');
  expect(rest.changed.map(({ fact }) => [fact.value, fact.status])).toEqual([
    ['Porto', 'past'],
    ['Lisbon', 'current'],
  ]);
  expect(rest.unanswered[0].matches[0].text).toBe('Which coat do I need?');
  expect((await memory.review.digest(30)).parts).toEqual([]);
  await expect(memory.review.digest(-1)).rejects.toThrow('no digest');

  expect(memory.review.hasNews()).toBe(true);
  await memory.review.dismissNews();
  expect((await reopen()).review.hasNews()).toBe(false);
});

it('files plans under their topic: near ones by date, others as still open', async () => {
  const { memory, ids } = await mapped([baking('loaf'), bakingChat('')]);
  const evidence = [{ sourceId: ids.asked, turnId: '1', quote: 'How do I', at: today - 6 * day }];
  const plan = (value, inDays, more) => {
    const due = { from: today + inDays * day, to: today + (inDays + 1) * day };
    return {
      id: value,
      subject: 'self',
      slot: 'plan',
      value,
      status: 'current',
      from: today - 40 * day,
      due,
      evidence,
      ...more,
    };
  };
  const facts = [
    plan('fair', 9),
    plan('class', 2),
    plan('contest', 60),
    plan('maybe', 3, { status: 'doubtful' }),
    plan('unrelated', 60, { evidence: [] }),
  ];
  const records = { read: (some) => Promise.all(some.map((id) => memory.sources.read(id))) };
  const review = new Review({
    graph: memory.graph,
    timeline: memory.timeline,
    records,
    facts: () => facts,
    now: () => today,
  });
  expect((await review.digest(1)).parts).toMatchObject([
    {
      near: [{ fact: { value: 'class' }, said: { title: 'asked' } }, { fact: { value: 'fair' } }],
      open: [{ fact: { value: 'contest' } }],
    },
  ]);
});
