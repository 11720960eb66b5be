import { describe, expect, it, vi } from 'vitest';
import {
  assistant,
  chat,
  day,
  embedAll,
  found,
  page,
  testMemory,
  today,
  user,
  wordModels,
} from '../../../tests/support/memory';
import { languagesIn } from './languages-in';
import { recall } from './recall';
import { relatedTo } from './related';

async function memoryOf(captures, models = wordModels()) {
  const { memory } = await testMemory(models);
  await memory.sources.remember(captures);
  await embedAll(memory);
  return memory;
}

const fillers = (count, text, more = {}) =>
  Array.from({ length: count }, (_, at) => page(`filler${at}`, `${text} ${at}`, more));

describe('words', () => {
  it('answers a full sentence of which only some words occur, and marks them', async () => {
    const memory = await memoryOf([page('a', 'Descaling kettles with vinegar'), page('b', 'Tide tables')]);
    const [card] = (await recall({ text: 'how should I go about it when I descale my old kettle?' }, memory)).cards;
    const [{ text, marks }] = card.matches;
    expect(marks.map((mark) => text.slice(...mark))).toEqual(['Descaling', 'kettles']);
  });

  it.each(['ru', 'runn', 'runni', 'running'])('finds "running" when %s has been typed', async (typed) => {
    const memory = await memoryOf([page('a', 'Running shoes'), page('b', 'Tide tables')]);
    const { cards, chips } = await recall({ text: typed, quick: true }, memory);
    expect([cards[0].matches[0].marks, chips]).toEqual([[[0, 7]], []]);
  });

  it.each(['omelette', 'omel'])('finds a page by %s in its title', async (typed) => {
    const memory = await memoryOf([page('a', 'Whisk three eggs.', { title: 'Omelette' }), page('b', 'Tide tables')]);
    expect((await found(memory, typed, { without: ['meaning'] }))[0]).toBe('Whisk three eggs.');
  });

  it('puts an old exact match above fresh noise, and the newer of two equals first', async () => {
    const old = page('old', 'Invoice 88231 for the boiler', { at: today - 2000 * day });
    const memory = await memoryOf([
      old,
      ...fillers(80, 'Invoice for the boiler', { at: today }),
      page('x', 'Tide one', { at: today - 400 * day }),
      page('y', 'Tide one'),
    ]);
    expect((await found(memory, 'boiler invoice 88231'))[0]).toBe(old.text);
    expect((await recall({ text: 'tide' }, memory)).cards[0].url).toMatch(/y$/);
  });

  it('finds the reply to a matching question, in the same card', async () => {
    const memory = await memoryOf([
      chat([user('0', 'Which tyre pressure suits gravel?'), assistant('1', 'About 2.5 bar.')]),
      page('b', 'Tide tables'),
    ]);
    const { cards } = await recall({ text: 'gravel tyre pressure', without: ['meaning'] }, memory);
    expect(cards.map(({ matches }) => matches.map(({ reasons }) => reasons))).toEqual([[['words'], ['nearby']]]);
  });

  it('lets no chat turn past a page that matches much better', async () => {
    const own = user('0', 'Yesterday I took my 2 bikes to the river');
    const memory = await memoryOf([chat([own]), page('a', 'The Douro is the river that flows through Porto')]);
    expect((await found(memory, 'when did I read which river flows through Porto'))[0]).toMatch(/Douro/);
  });

  it.each([
    ['MIT license', 'MIT permits reuse under its license', 'Driving license'],
    ['うどんの作り方', 'うどんの作り方と歴史について', 'カレーの作り方'],
  ])('takes no word of %s for a stop word', async (typed, wanted, other) => {
    expect((await found(await memoryOf([page('a', other), page('b', wanted)]), typed))[0]).toBe(wanted);
  });

  it('keeps an English model away from a question in another script', async () => {
    const models = { ...wordModels(), embedQuery: vi.fn(), rerank: vi.fn() };
    const memory = await memoryOf(
      [page('a', '昨夜は友達と寿司を食べました'), page('b', '寿命について'), page('c', '潮見表')],
      models,
    );
    expect((await found(memory, '寿司'))[0]).toContain('寿司');
    expect([models.embedQuery.mock.calls, models.rerank.mock.calls]).toEqual([[], []]);
  });
});

describe('chips', () => {
  const march = page('march', 'Lentil soup', { at: Date.UTC(2026, 2, 10) });

  it('prefers the time that was named, until its chip is removed', async () => {
    const memory = await memoryOf([march, ...fillers(150, 'Soup, soup and more soup in March')]);
    const { cards, chips } = await recall({ text: 'soup last March' }, memory);
    expect([cards[0].url, chips]).toMatchObject([march.url, [{ kind: 'time', typed: 'last March' }]]);
    const literally = await recall({ text: 'soup last March', literal: ['last March'] }, memory);
    expect([literally.cards[0].url, literally.chips]).toEqual([expect.stringContaining('filler'), []]);
  });

  it('lists a period when the question has no subject', async () => {
    expect(await found(await memoryOf([march, page('b', 'What I read')]), 'what did I read in March?')).toEqual([
      march.text,
    ]);
  });

  it('prefers the site and the author that were named', async () => {
    const turns = [user('0', 'Tell me about yeast, yeast'), assistant('1', 'Yeast is a fungus that bakers use')];
    const memory = await memoryOf([
      chat(turns, { url: 'https://claude.ai/chat/1' }),
      page('', 'A yeast simulator for the terminal', { url: 'https://gist.github.com/y' }),
      ...fillers(100, 'Yeast yeast'),
    ]);
    const first = async (text) => {
      const { cards, chips } = await recall({ text }, memory);
      return [cards[0].matches[0].text, chips];
    };
    expect(await first('what Claude said about yeast')).toMatchObject([
      turns[1].text,
      [{ site: 'claude.ai', author: 'assistant' }],
    ]);
    expect(await first('yeast on github')).toMatchObject([
      expect.stringContaining('simulator'),
      [{ site: 'github.com' }],
    ]);
    expect((await first('yeast on toast'))[1]).toEqual([]);
  });

  it('finds only the phrase when a query is nothing else', async () => {
    const memory = await memoryOf([
      page('a', 'The art of war, retold'),
      page('b', 'The war of art'),
      page('c', 'Start of warfare, art of wars'),
    ]);
    expect(await found(memory, '"art of war"')).toEqual(['The art of war, retold']);
    expect(await found(memory, '"art of war"', { literal: ['"art of war"'] })).toHaveLength(3);
  });

  it('finds a phrase among many passages with the same words, and in a title', async () => {
    const line = page('a', 'He wonders at some length whether to be or not to be, and then goes home');
    const memory = await memoryOf([
      line,
      page('b', 'Whisk', { title: 'A fine omelette' }),
      ...fillers(300, 'Be, or be to, to not'),
    ]);
    expect([await found(memory, '"to be or not to be"'), await found(memory, '"fine omelette"')]).toEqual([
      [line.text],
      ['Whisk'],
    ]);
  });

  it('shows the literal matches too when a lone year or site may be the subject', async () => {
    const memory = await memoryOf([
      page('a', 'Order 2024 and a python'),
      page('', 'Gardening', { url: 'https://docs.python.org/', at: Date.UTC(2024, 5) }),
    ]);
    for (const text of ['2024', 'article on python'])
      expect(await found(memory, text)).toEqual(['Order 2024 and a python', 'Gardening']);
  });

  it('corrects a typo to a word in the memory, but leaves a real word alone', async () => {
    const memory = await memoryOf([page('a', 'Education grants we receive'), page('b', 'Stores run Kubernetes')]);
    const corrections = async (text) => (await recall({ text }, memory)).chips.map(({ corrected }) => corrected);
    expect(await corrections('educaton recieve kuberentes storms')).toEqual(['education', 'receive', 'kubernetes']);
    expect((await found(memory, 'educaton'))[0]).toMatch(/^Education/);
    await memory.forgetting.forget(memory.timeline.sourceIds({ site: 'example.org' }));
    expect(await corrections('educaton')).toEqual([]);
  });
});

describe('filters', () => {
  it.each([
    [{ site: 'rare.example' }, { url: 'https://www.sub.rare.example/' }],
    [{ kind: 'selection' }, { kind: 'selection' }],
    [{ period: { from: today - 40 * day, to: today - 20 * day } }, { at: today - 30 * day }],
  ])('fill the list from within %o, however much outside matches better', async (filters, more) => {
    const inside = Array.from({ length: 12 }, (_, at) =>
      page(`in${at}`, `Tea among many other words number ${at}`, { ...more, ...(more.url && { url: more.url + at }) }),
    );
    const memory = await memoryOf([...inside, ...fillers(1200, 'Tea')]);
    for (const text of ['tea', ''])
      expect((await found(memory, text, { filters })).sort()).toEqual(inside.map((one) => one.text).sort());
  });

  it('count every visit of a page', async () => {
    const memory = await memoryOf([page('a', 'Tea', { at: today - 30 * day }), page('a', 'Tea')]);
    expect(
      await found(memory, 'tea', { filters: { period: { from: today - 31 * day, to: today - 29 * day } } }),
    ).toEqual(['Tea']);
  });
});

describe('refining', () => {
  const teas = [page('a', 'Tea tea'), page('b', 'Tea with lemon'), page('c', 'Tea with milk and sugar')];
  const likesMilk = async (_, passage) => (passage.includes('milk') ? 10 : -10);

  it('reranks a full search, and not a quick one', async () => {
    const memory = await memoryOf(teas, { ...wordModels(), rerank: likesMilk });
    expect([(await found(memory, 'tea', { quick: true }))[0], (await found(memory, 'tea'))[0]]).toEqual([
      teas[0].text,
      teas[2].text,
    ]);
  });

  it.each([
    ['never answers', () => new Promise(() => {})],
    ['fails', () => Promise.reject(new Error('broken'))],
  ])('keeps the first order when the reranker %s', async (_, rerank) => {
    const memory = await memoryOf(teas, { ...wordModels(), rerank });
    expect(await found(memory, 'tea')).toEqual(await found(memory, 'tea', { without: ['rerank'] }));
  });

  it('answers a quick search by its words while the embedder is still loading', async () => {
    const memory = await memoryOf(teas, { ...wordModels(), embedQuery: () => new Promise(() => {}) });
    expect(await found(memory, 'lemon', { quick: true })).toEqual([teas[1].text]);
  });

  it('makes room for the part of a question that the other part would crowd out', async () => {
    const lone = page('lone', 'Chicago');
    const memory = await memoryOf([
      ...fillers(12, 'Japan rail pass, Japan ryokan', {}),
      ...Array.from({ length: 40 }, (_, at) => page(`other${at}`, `Tide tables ${at}`)),
      lone,
    ]);
    const placeOf = async (without) => {
      const { cards } = await recall({ text: 'Japan rail pass and Chicago', without }, memory);
      return cards.findIndex(({ url }) => url === lone.url);
    };
    expect(await placeOf([])).toBeLessThan(await placeOf(['parts']));
  });

  it('moves a repeat below a passage that says something else', async () => {
    const memory = await memoryOf([
      page('a', 'Tea with lemon'),
      page('b', 'Tea with lemon'),
      page('c', 'Tea with milk'),
    ]);
    expect((await found(memory, 'tea')).slice(0, 2).sort()).toEqual(['Tea with lemon', 'Tea with milk']);
  });
});

describe('odd queries', () => {
  it.each(['', '   ', '?!…', '(.*)+[\\', '""', '\ud83d'])('finds nothing for %j', async (text) => {
    expect(await found(await memoryOf([page('a', 'Tea (.*) ?!')]), text)).toEqual([]);
  });

  it('finds an emoji, and words among regular-expression characters', async () => {
    const memory = await memoryOf([page('a', 'Launch day 🚀'), page('b', 'Use std::vector in C++')]);
    expect([await found(memory, '🚀'), (await found(memory, '^(std::vector)+[c++'))[0]]).toEqual([
      ['Launch day 🚀'],
      'Use std::vector in C++',
    ]);
  });

  it('reads only the start of a pasted megabyte', async () => {
    const models = wordModels();
    const embedQuery = vi.spyOn(models, 'embedQuery');
    const memory = await memoryOf([page('a', 'Tea'), page('b', 'Tide')], models);
    expect(await found(memory, `${'tea '.repeat(250_000)} tide`, { without: ['expansion'] })).toEqual(['Tea']);
    expect(embedQuery.mock.calls[0][0]).toHaveLength(1000);
  });
});

it('relates other sources to a page, stored or not, and never the page itself', async () => {
  const [own, near] = [
    page('own', 'Sourdough starter feeding schedule'),
    page('near', 'Sourdough starter feeding tips'),
  ];
  const memory = await memoryOf([own, near, page('far', 'Tide tables')]);
  const related = async (url, title) => (await relatedTo({ url, title }, memory)).map((card) => card.url);
  expect(await related(`${own.url}#part`, '')).toEqual([near.url]);
  expect(await related('https://new.example/', own.text)).toEqual([own.url, near.url]);
});

it('names the languages that make up a real share of the memory', async () => {
  const memory = await memoryOf([
    ...fillers(8, 'This is what the page is about'),
    page('j', 'これは記事です'),
    page('k', 'これも記事です'),
    page('d', 'Das ist nicht für mich'),
  ]);
  expect(await languagesIn(memory.index.entries(), memory.records)).toEqual(['ja']);
});
