import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catchUp, newProfile, openMemory, storedIn } from '../../../scripts/node/memory';
import { assistant, chat, day, found, page, today, user, wordModels } from '../../../tests/support/memory';
import { formOf, isPartial } from '../../core/source';
import { mergeCapture } from '../sources/merge-capture';
import { gistOf } from '../sources/summaries/gist';
import { shorten } from './shorten';
import { storageReport } from './storage-report';

const prose = (name, paragraphs = 8) =>
  Array.from({ length: paragraphs }, (_, at) =>
    Array.from(
      { length: 6 },
      (_, line) => `The ${name} report covers ${name}${at}x${line} and its many long consequences in turn.`,
    ).join(' '),
  ).join('\n\n');
const article = (name, age, more = {}) => page(name, prose(name), { title: name, at: today - age * day, ...more });
const merge = (...input) => mergeCapture(...input).after;
const sourceOf = (capture) => merge(undefined, capture, { id: 'id', digest: 'digest' });

async function living(captures) {
  const clock = { now: today };
  const profile = newProfile();
  const reopen = () => openMemory(profile, wordModels(), () => clock.now);
  const memory = await reopen();
  await memory.sources.remember(captures);
  await catchUp(memory);
  const byTitle = async (title) => (await storedIn(memory)).find((source) => source.title === title);
  const order = async () => (await storageReport(memory, 0)).fading.map(({ title }) => title);
  return { memory, clock, profile, reopen, byTitle, order };
}

describe('strength', () => {
  it('fades a shopping page within days, and a page before a document', async () => {
    const shoes = article('shoes', 10, { text: `Add to cart for $40.\n\n${prose('shoes')}` });
    const paper = { kind: 'document', title: 'paper', pages: [prose('paper')], at: today - 100 * day };
    const { order } = await living([article('old', 100), paper, shoes, article('new', 10)]);
    expect((await order()).filter((title) => title !== 'shoes')).toEqual(['old', 'paper', 'new']);
    expect((await order()).indexOf('shoes')).toBeLessThan((await order()).indexOf('new'));
  });

  it('grows with revisits, close reading and use, and spares what the user chose', async () => {
    const names = ['plain', 'visited', 'read', 'used', 'pinned', 'marked'];
    const reading = {
      kind: 'reading',
      url: 'https://example.org/read',
      at: today - 50 * day,
      seconds: 200,
      depth: 1,
      selections: 1,
      copies: 1,
    };
    const note = { kind: 'note', id: 'n', text: prose('note'), at: today - 900 * day };
    const { memory, byTitle, order } = await living([
      article('visited', 60),
      ...names.map((name) => article(name, 50)),
      reading,
      note,
    ]);
    await memory.sources.noteUse((await byTitle('used')).id);
    await memory.sources.pin((await byTitle('pinned')).id, 'The pinned report');
    await memory.sources.setNeverShorten((await byTitle('marked')).id, true);
    expect(await order()).toEqual(['plain', 'read', 'visited', 'used']);
  });

  it('falls on a site whose pages the user forgets', async () => {
    const on = (site, name, age) => article(name, age, { url: `https://${site}.example/${name}` });
    const { memory, byTitle, order } = await living([
      on('a', 'kept', 60),
      on('b', 'suspect', 30),
      on('b', 'x', 1),
      on('b', 'y', 1),
      on('b', 'z', 1),
    ]);
    expect((await order())[0]).toBe('kept');
    for (const title of ['x', 'y', 'z']) await memory.metabolism.noteForget((await byTitle(title)).id, 1);
    expect((await order())[0]).toBe('suspect');
  });
});

describe('the budget', () => {
  it('drops nothing below it or before a yes, and then only what it must', async () => {
    const lines = Array.from({ length: 2_000 }, (_, at) => assistant(`${at}`, `Line ${at}.`));
    const bulk = [1, 2, 3, 4, 5].map((number) =>
      chat(lines.slice(number === 1 ? 10 : 0), { conversation: `${number}` }),
    );
    const memory = await openMemory(newProfile(), wordModels(), () => today);
    await memory.sources.remember([...bulk, article('oldest', 900), article('old', 800)]);
    while (await memory.derived.deriveNext());
    await memory.metabolism.configure({ agreed: true });
    expect(await memory.metabolism.step()).toBe(false);
    await memory.metabolism.configure({ agreed: false, budget: 10_000 });
    expect(await memory.metabolism.step()).toBe(false);
    expect(memory.index.size().passages).toBe(10_006);

    await memory.metabolism.configure({ agreed: true });
    void memory.metabolism.configure({ agreed: false });
    expect(await memory.metabolism.step()).toBe(false);

    await memory.metabolism.configure({ agreed: true });
    await Promise.all([memory.metabolism.step(), memory.metabolism.step()]);
    while (await memory.metabolism.step());
    const report = await storageReport(memory, 5);
    expect(report.passages).toBeLessThanOrEqual(10_000);
    expect(report.shortened.map(({ title }) => title)).toEqual(['oldest']);
    expect(report.log).toMatchObject([{ summaries: 1, gists: 0 }]);
    await expect(memory.metabolism.configure({ budget: 12.5 })).rejects.toThrow('whole number of passages');
  });

  it('leaves a week to rescue, through a restart, and then really drops the text', async () => {
    const { memory, clock, profile, reopen, byTitle } = await living([
      article('rye', 90),
      article('oats', 80),
      article('corn', 70),
    ]);
    const [rye, oats, corn] = await Promise.all(['rye', 'oats', 'corn'].map(byTitle));
    while (await memory.metabolism.shortenWeakest(100));
    expect((await found(memory, 'rye7x5')).join()).not.toContain('rye7x5');
    expect(await byTitle('rye')).toMatchObject({ title: 'rye', url: rye.url, shortened: { at: today } });

    clock.now += 6 * day;
    const again = await reopen();
    await again.metabolism.step();
    await again.metabolism.rescue(rye.id);
    expect((await again.sources.read(rye.id)).turns).toEqual(rye.turns);
    await again.forgetting.forget([corn.id]);
    expect(await profile.database.dropped.toCollection().primaryKeys()).toEqual([oats.id]);

    clock.now += day;
    await again.metabolism.step();
    expect(await profile.database.dropped.count()).toBe(0);
    await expect(again.metabolism.rescue(oats.id)).rejects.toThrow('too late');
    await again.sources.remember([article('oats', -8)]);
    expect(formOf(await again.sources.read(oats.id))).toBe('whole');
  });
});

describe('a shortened source', () => {
  const then = today - 400 * day;
  const turns = [
    user('1', 'I keep bees in Porto. What should they eat?'),
    assistant('2', prose('bees')),
    user('3', 'Thanks!'),
    assistant('4', 'Sure.'),
    user('5', 'Remember this: the smoker is in the shed'),
    assistant('6', 'Okay.'),
  ];
  const texts = (source) => source.turns.map(({ text }) => text);
  const summary = shorten(sourceOf(chat(turns, { at: then })), [], today);

  async function shortened(capture) {
    const life = await living([capture]);
    const [whole] = await storedIn(life.memory);
    await life.memory.metabolism.shortenWeakest(1);
    expect(formOf(await life.memory.sources.read(whole.id))).toBe('summary');
    return { ...life, whole, id: whole.id };
  }

  it.each([
    ['pinned', (memory, id) => memory.sources.pin(id, 'The rye report')],
    ['marked', (memory, id) => memory.sources.setNeverShorten(id, true)],
  ])('gets its text back when it is %s', async (_, keep) => {
    const { memory, whole, id } = await shortened(article('rye', 90));
    await keep(memory, id);
    expect((await memory.sources.read(id)).turns).toEqual(whole.turns);
  });

  it('keeps its subjects and can be rescued after a forgetting is undone', async () => {
    const { memory, reopen, whole, id } = await shortened(article('rye', 90));
    const subjects = memory.graph.subjects.in(id);
    await memory.forgetting.undo(await memory.forgetting.forget([id]));
    const again = await reopen();
    expect(again.graph.subjects.in(id)).toEqual(subjects);
    await again.metabolism.rescue(id);
    expect((await again.sources.read(id)).turns).toEqual(whole.turns);
  });

  it('is not replaced by a paywall', () => {
    const short = shorten(sourceOf(article('rye', 90)), [], today);
    const paywall = article('rye', 0, { text: 'Subscribe to read on. '.repeat(30) });
    expect(merge(short, paywall, short).turns).toEqual(short.turns);
  });

  it('gets its text back when the chat goes on within the week', async () => {
    const { memory, whole, id } = await shortened(chat(turns, { at: then }));
    await memory.sources.remember([chat([user('7', 'They swarmed')], { at: today })]);
    expect(texts(await memory.sources.read(id))).toEqual([...texts(whole), 'They swarmed']);
  });

  it('loses no kept turn to a dropped one that is captured again', () => {
    const merged = merge(summary, chat(turns.slice(0, 4), { at: today, toEnd: false }), summary);
    expect(texts(merged)).toEqual(expect.arrayContaining(texts({ turns: turns.slice(0, 5) })));
  });

  it.each([
    ['opened', { at: today, toEnd: true }],
    ['imported from an older export', { at: then - day, whole: true }],
    ['imported from a newer export', { at: today, whole: true }],
  ])('regains its turns under their old dates when it is %s', (_, how) => {
    for (const form of [summary, shorten(summary, ['I keep bees in Porto.'], today)]) {
      const merged = merge(form, chat(turns, how), form);
      expect(texts(merged)).toEqual(texts({ turns }));
      expect(merged.turns.slice(0, 5).map(({ at }) => at)).toEqual(Array(5).fill(then));
      expect(isPartial(merged)).toBe(false);
    }
  });
});

describe('a coarser form', () => {
  const turns = [
    user('1', "I'm worried about my sourdough starter. How do I revive it?"),
    assistant(
      '2',
      `1. **Rye flour**: it ferments faster than anything else.\n2. **Warm water**: it wakes the yeast.\n\n${prose('starter')}`,
    ),
    user('3', 'Thanks!'),
    user('4', 'Remember this:\nthe jar is behind the pickles'),
  ];
  const whole = sourceOf(chat(turns));

  it('keeps what the user said of themselves and asked to be remembered, then the gist', () => {
    const summary = shorten(whole, [], today);
    expect(summary.turns.map(({ id }) => id)).toEqual(['1', '2', '4']);
    expect(summary.turns[0].text).toBe(turns[0].text);
    expect(summary.turns[1].text).toContain('1. **Rye flour**');
    expect(summary.turns[1].text.length).toBeLessThan(turns[1].text.length / 10);

    const gist = shorten(summary, ["I'm worried about my sourdough starter."], today);
    expect(gist.turns.slice(1).map(({ text }) => text)).toEqual([
      "I'm worried about my sourdough starter.",
      turns[3].text,
    ]);
    for (const form of [whole, summary, gist])
      expect(gistOf(form)).toMatchObject({
        topic: expect.arrayContaining(['starter']),
        goal: 'How do I revive it?',
        tone: 'worried',
      });
  });

  it('keeps the answer that a bare request to remember points to', () => {
    const asked = sourceOf(chat([...turns.slice(0, 2), user('3', 'Great, remember this please.')]));
    const summary = shorten(asked, [], today);
    for (const form of [summary, shorten(summary, [], today)])
      expect(form.turns.find(({ id }) => id === '2').text).toBe(turns[1].text);
  });

  it('takes new turns, and gives way to the whole chat', () => {
    const gist = shorten(shorten(whole, [], today), [], today);
    const grown = merge(gist, chat([user('5', 'It rose!')], { at: today }), gist);
    expect(grown.turns.map(({ id }) => id)).toEqual(['4', '5']);
    expect(formOf(grown)).toBe('whole');
    expect(merge(gist, chat(turns, { whole: true }), gist).turns.map(({ text }) => text)).toEqual(
      turns.map(({ text }) => text),
    );
  });

  it('keeps any evidence whole, and invents nothing', () => {
    const piece = fc.constantFrom(
      'I',
      'my',
      'Porto',
      'bake',
      'often',
      '3.',
      '-',
      '.',
      '?',
      '\n',
      ':',
      '私は。',
      '```',
      'x'.repeat(90),
    );
    const text = fc.array(piece, { minLength: 1, maxLength: 80 }).map((pieces) => `a ${pieces.join(' ')}`.trim());
    fc.assert(
      fc.property(fc.array(text, { minLength: 1, maxLength: 6 }), fc.nat(), (texts, from) => {
        const quote = texts[0]
          .slice(from % texts[0].length)
          .slice(0, 60)
          .trim();
        const source = sourceOf(chat(texts.map((said, at) => (at % 2 ? assistant : user)(`${at}`, said))));
        const summary = shorten(source, [quote], today);
        for (const { turns } of [summary, shorten(summary, [quote], today)]) {
          expect(turns.some(({ author, text }) => author === 'self' && text.includes(quote))).toBe(true);
          for (const turn of turns) expect(turn.cuts.at(-1)).toBe(turn.text.length);
        }
        for (const { id, text } of summary.turns.filter(({ author }) => author === 'assistant'))
          for (const line of text.split('\n'))
            expect(texts[id].replace(/```[^`]*```/g, '')).toContain(line.replace(/…$/, ''));
      }),
      { seed: 5, numRuns: 300 },
    );
  });
});
