import { expect, it, vi } from 'vitest';
import { catchUp, filledMemory, storedIn } from '../../../scripts/node/memory';
import { nodeModels } from '../../../scripts/node/models';
import { assistant, chat, day, found, page, testMemory, today, user } from '../../../tests/support/memory';
import { isSmallTalk } from '../../core/text/small-talk';
import { asksToRemember } from '../../core/turns/remember-this';

it.each([
  'Thanks so much!',
  'Hi there, how are you doing today?',
  "You're welcome! Let me know if you need anything else.",
])('takes “%s” for small talk', (text) => expect(isSmallTalk(text)).toBe(true));

it.each([
  'Thanks, I am diabetic',
  'ok 4471',
  '私は卵アレルギーです',
  'No tengo coche',
  'Hi, ich bin Bäcker',
  'I am here',
])('takes “%s” for content', (text) => expect(isSmallTalk(text)).toBe(false));

it('tells a request to remember from remembering', () => {
  const requests = ['Remember this: the gate sticks.', 'Please remember I sit at desk 4', 'この番号を覚えておいて'];
  const others = ['I remember the gate.', 'Do you remember what I said?', 'Remember when we met?'];
  expect([...requests, ...others].filter(asksToRemember)).toEqual(requests);
});

it('says why part of a very long turn was kept without reading the turn again for each passage', async () => {
  const { memory } = await testMemory();
  const text = 'The log goes on, and on. '.repeat(4_000).trim();
  await memory.sources.remember([chat([user('1', text)])]);
  const source = await memory.sources.read(memory.timeline.sourceIds({})[0]);
  const patternTest = vi.spyOn(RegExp.prototype, 'test');
  memory.salience.meritsOf(source, 'The log');
  const wholeReadings = patternTest.mock.calls.filter(([tested]) => tested === text).length;
  patternTest.mockRestore();
  expect(wholeReadings).toBe(1);
});

it('embeds neither greetings nor repeats, and still finds them', async () => {
  const { memory, models } = await testMemory();
  const footer = 'Subscribe to the weekly letter about sourdough.';
  await memory.sources.remember([
    chat([user('1', 'Hello!'), assistant('2', 'Rye ferments quickly.')]),
    page('a', footer),
    page('b', footer),
  ]);
  await catchUp(memory);
  await memory.sources.remember([page('c', footer)]);
  await catchUp(memory);
  expect(models.embedded.toSorted()).toEqual(['Rye ferments quickly.', footer]);
  expect(memory.index.size()).toMatchObject({ passages: 5, embedded: 5 });
  expect(await found(memory, 'hello')).toContain('Hello!');
  expect(await found(memory, 'sourdough', { without: ['words', 'wordForms'] })).toContain(footer);
});

it('embeds what the user said first', async () => {
  const { memory, models } = await testMemory();
  await memory.sources.remember([chat([assistant('1', 'What flour have you?'), user('2', 'Only spelt.')])]);
  await memory.sources.remember([page('later', 'Spelt has weak gluten.')]);
  await catchUp(memory);
  expect(models.embedded[0]).toBe('Only spelt.');
});

it('scores with the real model: the personal over the passing, the new over the repeated, a request over all', async () => {
  const said = {
    personal: 'I had my wisdom teeth out on Monday and can only eat soft food this week.',
    passing: 'Could you put that into bullet points?',
    greeting: 'Thanks, bye!',
    request: 'Remember this: blue.',
    japanese: '来月から大阪の病院で看護師として働きます。',
    unrelatedJapanese: '娘は毎週土曜日にピアノを習っています。',
    repeat: 'On Monday I had my wisdom teeth out, so this week I can only eat soft food.',
  };
  const captures = Object.entries(said).map(([name, text], at) =>
    chat([user(name, text)], { conversation: name, at: today - day + at }),
  );
  const memory = await filledMemory(captures, await nodeModels(), () => today);
  const sources = Object.fromEntries((await storedIn(memory)).map((source) => [source.turns[0].id, source]));
  const scored = (name) => memory.salience.ofPassages(sources[name])[0];

  expect(scored('request')).toEqual({ score: 1, merits: ['asked'] });
  expect(scored('greeting').score).toBe(0);
  expect(scored('personal').merits).toEqual(['personal', 'novel', 'revisited']);
  expect(scored('personal').score).toBeGreaterThan(scored('repeat').score);
  expect(scored('repeat').score).toBeGreaterThan(scored('passing').score * 3);
  expect(scored('japanese').score).toBeGreaterThan(scored('passing').score * 3);
  expect(memory.salience.repeatsOf(sources.japanese.id)).toEqual([]);
  expect(memory.salience.repeatsOf(sources.personal.id)).toEqual([sources.repeat.id]);

  await memory.forgetting.forget([sources.repeat.id]);
  expect(memory.salience.repeatsOf(sources.personal.id)).toEqual([]);
});
