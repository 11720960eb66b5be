import fc from 'fast-check';
import { expect, it } from 'vitest';
import { everyEntry } from '../../../tests/support/entries';
import { assistant, chat, day, found, page, testMemory, today, user } from '../../../tests/support/memory';
import { PausedTurnFinder } from '../../content/chats/paused-turns';
import { printsOf } from '../../core/turns/prints';
import { restore } from '../backup/restore';
import { recentCards } from '../timeline/recent';
import { mergeKeptOut } from './kept-out';

const exchange = (name, prompt = `Tell me all about the ${name}, please.`) => [
  user(`${name}`, prompt),
  assistant(`${name}:answer`, `Here is all that is known about the ${name}.`),
];
const texts = (turns) => turns.map(({ text }) => text);
const later = { toEnd: true, at: today + 1_000 };
const renamed = (turns) => turns.map((turn) => ({ ...turn, id: `new-${turn.id}` }));

async function stored(memory) {
  const [card] = (await recentCards(memory.index.entries(), memory.records)).latest;
  return card && memory.sources.read(card.sourceId);
}

async function forgottenChat(turns) {
  const { memory, reopen } = await testMemory();
  await memory.sources.remember([chat(turns)]);
  const forgotten = await memory.forgetting.forget([(await stored(memory)).id]);
  return { memory, reopen, forgotten };
}

it('keeps a forgotten chat out after a reload and a restart, under any ids, but takes what is said since', async () => {
  const old = [...exchange('tea'), ...exchange('rain', 'yes')];
  const memory = await (await forgottenChat(old)).reopen();
  const neverSeen = exchange('moon');
  const reloads = [old, renamed(old), [...neverSeen, ...old], renamed(old).slice(1), renamed(old).slice(2, 3)];
  for (const turns of reloads) expect(await memory.sources.remember([chat(turns, later)])).toEqual(['forgotten']);
  expect(await memory.sources.remember([chat(neverSeen, { ...later, toEnd: false })])).toEqual(['forgotten']);

  const news = [...exchange('snow', 'yes'), ...exchange('hail')];
  await memory.sources.remember([chat([...neverSeen, ...old, ...news], later)]);
  expect(texts((await stored(memory)).turns)).toEqual(texts(news));
});

it('takes forgotten words that the user sends again, and the whole chat when they ask for it', async () => {
  const old = exchange('tea');
  const { memory } = await forgottenChat(old);
  const again = renamed(old).with(0, { ...renamed(old)[0], sentAt: today + 500 });
  await memory.sources.remember([chat([...old, ...again], later)]);
  expect((await stored(memory)).turns.map(({ id }) => id)).toEqual(['new-tea', 'new-tea:answer']);
  await memory.sources.remember([chat([...old, ...renamed(old)], { ...later, overrides: 'forgetting' })]);
  expect((await stored(memory)).turns).toHaveLength(4);
});

it('lets a chat be captured again after Undo, joined with what was said meanwhile', async () => {
  const [old, news] = [exchange('tea'), exchange('snow')];
  const { memory, forgotten } = await forgottenChat(old);
  await memory.sources.remember([chat([...old, ...news], later)]);
  await memory.forgetting.undo(forgotten);
  expect(texts((await stored(memory)).turns)).toEqual(texts([...old, ...news]));
  await memory.sources.remember([chat([...exchange('moon'), ...old], { at: today + 2_000 })]);
  expect((await stored(memory)).turns).toHaveLength(6);
});

it('keeps out a chat whose forgetting noted no turns, as in version 1', async () => {
  const old = exchange('tea');
  const { memory } = await forgottenChat(old);
  await memory.store.clear(['keptOut']);
  expect(await memory.sources.remember([chat(old, later)])).toEqual(['forgotten']);
  await memory.sources.remember([chat([...old, ...exchange('snow')], later)]);
  expect(texts((await stored(memory)).turns)).toEqual(texts(exchange('snow')));
});

it('keeps what was said in a pause out of later captures, exports and a restored memory, with its answer and reports', async () => {
  const { memory: first } = await testMemory();
  const [before, secret, after] = [exchange('tea'), exchange('lump'), exchange('snow')];
  await first.sources.remember([
    { kind: 'paused', conversation: 'c', prints: printsOf(secret.slice(0, 1)), at: today - day },
  ]);
  const { memory } = await testMemory();
  await restore(memory, await everyEntry(first));

  const all = [...before, ...secret, ...after];
  const exported = renamed(all).map((turn) => ({ ...turn, at: today - day + 2_000 }));
  const report = (isNew) => ({
    kind: 'document',
    title: '',
    pages: ['Lump'],
    chat: { conversation: 'c', isNew },
    at: today,
  });
  await memory.sources.remember([
    chat(all.slice(3), later),
    chat(all, later),
    chat(exported, { whole: true }),
    report(false),
  ]);
  expect(texts((await stored(memory)).turns)).toEqual(texts([...before, ...after]));
  expect(await found(memory, 'lump')).not.toContainEqual(expect.stringMatching(/lump/i));
  expect(await memory.sources.remember([report(true)])).toEqual(['added']);
});

it('withholds in a pause what is said, and not what is opened or scrolled to', () => {
  const pause = new PausedTurnFinder();
  const look = (turns, signs = {}, toEnd = true) => {
    const news = pause.newTurnsIn({ turns, toEnd }, { isStreaming: false, ...signs });
    pause.noteEnd({ turns, toEnd });
    return news.map(({ id }) => id);
  };
  const [older, old, spoken, typed] = ['moon', 'tea', 'rain', 'snow'].map((name) => exchange(name));
  expect([look(old.slice(0, 1)), look(old), look(old), look([...older, ...old])].flat()).toEqual([]);
  expect(look([...old, ...spoken])).toEqual(['rain', 'rain:answer']);
  expect(look(older, {}, false)).toEqual([]);
  expect(look(typed.slice(0, 1), { send: { text: typed[0].text } })).toEqual(['snow']);
});

it('merges what two devices keep out alike in any order', () => {
  const refusal = fc.record({
    of: fc.constantFrom('chat', 'turns', 'pause'),
    at: fc.nat(4),
    prints: fc.array(fc.nat(9)),
  });
  const record = fc.record({ digest: fc.constant('d'), refusals: fc.array(refusal), liftedAt: fc.nat(3) });
  fc.assert(
    fc.property(record, record, record, (a, b, c) => {
      expect(mergeKeptOut(mergeKeptOut(a, b), c)).toEqual(mergeKeptOut(c, mergeKeptOut(b, a)));
    }),
    { seed: 13 },
  );
});

const on = (daysAgo, turns) => turns.map((turn) => ({ ...turn, at: today - daysAgo * day }));
const dayOf = (daysAgo) => ({ from: today - daysAgo * day - 3_600_000, to: today - daysAgo * day + 3_600_000 });

it('forgets of a day only what was said or read on it, for good', async () => {
  const { memory } = await testMemory();
  const [monday, tuesday] = [exchange('tea'), exchange('rash', 'I am allergic to penicillin.')];
  const friday = exchange('snow');
  const [essay, read] = ['An essay on otters, read twice.', 'A page on walruses, read once.'];
  await memory.sources.remember([
    chat([...on(5, monday), ...on(4, tuesday), ...on(1, friday)]),
    ...[9, 4].map((ago) => chat(on(9, exchange('moon')), { conversation: 'old', at: today - ago * day })),
    ...[9, 4].map((ago) => page('twice', essay, { at: today - ago * day })),
    page('once', read, { at: today - 4 * day }),
  ]);
  while (await memory.derived.deriveNext());
  expect(memory.profile.facts().map(({ value }) => value)).toEqual(['penicillin']);
  const backup = await everyEntry(memory);

  const filters = { period: dayOf(4) };
  const forgotten = await memory.forgetting.forgetPart(memory.timeline.sourceIds(filters), filters.period);
  const expectForgotten = async () => {
    expect(memory.timeline.sourceIds(filters)).toEqual([]);
    const sources = await Promise.all(memory.timeline.sourceIds({}).map((id) => memory.sources.read(id)));
    expect(sources.flatMap(({ turns }) => texts(turns)).sort()).toEqual(
      [...texts([...monday, ...friday, ...exchange('moon')]), essay].sort(),
    );
    expect(memory.profile.facts()).toEqual([]);
  };
  await expectForgotten();
  expect(memory.index.loadedSegments.some(({ holdsForgotten }) => holdsForgotten)).toBe(true);

  await memory.forgetting.undo(forgotten);
  expect(memory.timeline.sourceIds(filters)).toHaveLength(4);
  await memory.forgetting.forgetPart(memory.timeline.sourceIds(filters), filters.period);
  await memory.sources.remember([chat([...monday, ...tuesday, ...friday], later)]);
  await restore(memory, backup);
  await expectForgotten();
});

it('keeps out the title that a site made of a paused or forgotten opening', async () => {
  const [secret, harmless] = [exchange('divorce'), exchange('lentils')];
  const titled = (turns, more) => chat(turns, { ...later, title: 'Planning a divorce', ...more });
  const { memory: paused } = await testMemory();
  const pause = { kind: 'paused', conversation: 'c', prints: printsOf(secret), at: today - day };
  expect(await paused.sources.remember([pause, titled(secret)])).toEqual(['paused', 'paused']);

  const { memory: trimmed } = await testMemory();
  await trimmed.sources.remember([titled([...on(4, secret), ...on(1, harmless)], { at: today - day })]);
  const backup = await everyEntry(trimmed);
  await trimmed.forgetting.forgetPart([(await stored(trimmed)).id], dayOf(4));
  await restore(trimmed, backup);

  for (const memory of [paused, trimmed]) {
    const scrolledDown = [{ ...harmless[0], gapBefore: true }, harmless[1]];
    await memory.sources.remember([titled([...secret, ...harmless]), titled(scrolledDown)]);
    expect(texts((await stored(memory)).turns)).toEqual(texts(harmless));
    expect(JSON.stringify(await stored(memory))).not.toMatch(/divorce/i);
  }
});
