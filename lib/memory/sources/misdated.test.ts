import { expect, it } from 'vitest';
import { newProfile, openMemory } from '../../../scripts/node/memory';
import { assistant, chat, day, page, today, user, wordModels } from '../../../tests/support/memory';
import { correctFact } from '../control/correct-fact';

async function memoryWithClock() {
  const clock = { now: today };
  const memory = await openMemory(newProfile(), wordModels(), () => clock.now);
  const say = (conversation, ...turns) =>
    memory.sources.remember([chat(turns, { conversation, toEnd: true, at: clock.now })]);
  const all = () => Promise.all(memory.timeline.sourceIds({}).map((id) => memory.sources.read(id)));
  async function current() {
    while (await memory.derived.deriveNext());
    return memory.profile.facts().flatMap(({ status, value }) => (status === 'current' ? [value] : []));
  }
  return { memory, clock, say, all, current };
}

it('goes on rightly after the clock was once a year ahead', async () => {
  const { memory, clock, say, all, current } = await memoryWithClock();
  const opening = [user('1', 'I live in Porto.'), assistant('2', 'A fine city.')];
  clock.now = today + 365 * day;
  await say('a', ...opening);
  await memory.sources.remember(['kept', 'gone'].map((name) => page(name, `The ${name} page.`, { at: clock.now })));
  await memory.forgetting.forget([(await all()).find(({ url }) => url?.endsWith('gone')).id]);

  clock.now = today;
  await say('b', user('1', 'I live in Berlin now.'));
  expect(await current()).toEqual(['Berlin']);
  await say('a', opening[0], assistant('2', 'Lovely.'), user('3', 'Thanks'));
  const revisits = [page('kept', 'The kept page. It has grown.', { at: today }), page('gone', 'Anew.', { at: today })];
  expect(await memory.sources.remember(revisits)).toEqual(['updated', 'added']);
  const sources = await all();
  expect(sources.map(({ turns }) => turns.at(-1).text)).toContain('Thanks');
  expect(Math.max(...sources.flatMap(({ turns, visits }) => [...visits, ...turns.map(({ at }) => at)]))).toBe(today);
});

it('lets a later statement follow a fact that was written under a wrong clock', async () => {
  const { memory, clock, say } = await memoryWithClock();
  clock.now = today + 365 * day;
  await correctFact(memory, { action: 'add', claim: { subject: 'self', slot: 'city', value: 'Porto' } });
  clock.now = today;
  await say('b', user('1', 'Hello'));
  expect(memory.profile.corrections()[0].at).toBeLessThan(today);
});

it.each([
  ['reset', Date.UTC(2001, 0)],
  ['a month behind', today - 30 * day],
  ['behind all that is stored', today - 100 * day],
])('changes no date while the clock is %s', async (_, wrong) => {
  const { memory, clock, say, all } = await memoryWithClock();
  const dates = Array.from({ length: 60 }, (_, ago) => today - ago * day);
  await memory.sources.remember(dates.map((at) => page(`${at}`, `Read at ${at}.`, { at })));
  clock.now = wrong;
  await say('a', user('1', 'Hello'));
  expect((await all()).flatMap(({ kind, capturedAt }) => (kind === 'page' ? [capturedAt] : []))).toEqual(dates);
});
