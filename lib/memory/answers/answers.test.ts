import { describe, expect, it } from 'vitest';
import { lastExchange } from '../../../components/answers/exchange';
import { followUp, groundsOf } from '../../../components/answers/follow-up';
import { filledMemory } from '../../../scripts/node/memory';
import { nodeModels } from '../../../scripts/node/models';
import { assistant, chat, day, page, today, user } from '../../../tests/support/memory';
import { blockOf } from '../../core/suggestions/block';
import { answerTo } from './ask';
import { checkAnswer } from './check';
import { conflictsIn } from './conflicts';

const said = (id, text, daysAgo) => chat([user(id, text)], { conversation: id, at: today - daysAgo * day });
const memory = await filledMemory(
  [
    said('1', 'I live in Lisbon. My commute takes 45 minutes each way.', 90),
    said(
      '2',
      'I moved to Porto. I am allergic to peanuts. I love jazz. I work as a nurse. My name is Ana Reis. My sister lives in Ghent.',
      9,
    ),
    said('3', 'Where could I park a camper van in Norway?', 5),
    page('tea', 'Green tea is delicate. Steep it at 80 degrees for two minutes. The shop opens on Mondays.'),
    page('satay', 'Satay sauce is made from roasted peanuts. Sunflower seed butter can stand in for them.'),
    page('fuji', '富士山は日本で一番高い山です。富士山の高さは3776メートルです。'),
  ],
  await nodeModels(),
  () => today,
);

describe('Ask', () => {
  const answer = async (question) => {
    const { facts, quotes } = await answerTo(question, memory.profile.facts(), memory);
    return [...facts.map(({ value }) => value), ...quotes.map(({ matches }) => matches[0].text)];
  };

  it.each([
    ['Where do I live?', 'Porto'],
    ['私はどこに住んでいますか？', 'Porto'],
    ['what am I allergic to', 'peanuts'],
    ["What can't I eat?", 'peanuts'],
    ['What do I do for a living?', 'nurse'],
    ["What's my name?", 'Ana Reis'],
    ['Where does my sister live?', 'Ghent'],
    ['Where did I live before Porto?', 'Lisbon'],
  ])('answers “%s” with a fact', async (question, value) => {
    expect(await answer(question)).toEqual([value]);
  });

  it('says who the user is', async () => {
    expect(await answer('What do you know about me?')).toEqual(expect.arrayContaining(['Ana Reis', 'Porto', 'nurse']));
  });

  it.each([
    ['How hot should the water be for green tea?', '80 degrees'],
    ['How long is my commute?', '45 minutes'],
    ['富士山の高さは？', '3776'],
  ])('answers “%s” with sentences', async (question, words) => {
    expect((await answer(question)).join()).toContain(words);
  });

  it.each([
    'What is my favourite colour?',
    'Who won the World Cup in 1966?',
    'Where can I park a camper van?',
    '猫の寿命は？',
    '?',
  ])('does not know “%s”', async (question) => {
    expect(await answer(question)).toEqual([]);
  });
});

describe('Check', () => {
  const fact = (slot, value, more) => ({
    id: value,
    subject: 'self',
    slot,
    value,
    status: 'current',
    evidence: [],
    ...more,
  });

  it.each([
    [fact('allergy', 'peanuts'), 'Serve with satay and crushed Peanuts.', ['peanuts', 'satay']],
    [fact('allergy', 'peanuts'), 'If you do not have cashews, use peanuts.', ['peanuts']],
    [fact('allergy', 'peanuts'), "Don't forget to add peanuts.", ['peanuts']],
    [fact('allergy', 'peanuts'), 'Do not add cashews, almonds or peanuts.', undefined],
    [fact('allergy', 'kiwi'), 'Skip the sugar but top with kiwi.', ['kiwi']],
    [fact('allergy', 'tree nuts'), 'Use almond milk and nutmeg.', ['almond']],
    [fact('condition', 'coeliac'), 'Try the couscous, or rice noodles.', ['couscous']],
    [fact('diet', 'vegan'), 'Add oat milk, vegan cheese, eggplant and honey.', ['honey']],
    [fact('taste', 'mushrooms', { negative: true }), 'A mushroom risotto.', ['mushroom']],
    [fact('allergy', 'えび'), 'えびフライがおすすめです。', ['えび']],
    [fact('allergy', 'peanuts'), 'A peanut-free sauce, without peanuts, given your peanut allergy.', undefined],
    [fact('allergy', 'peanuts', { subject: 'sister' }), 'Add peanuts.', undefined],
    [fact('diet', 'vegan', { status: 'past' }), 'Grill a steak.', undefined],
    [fact('taste', 'steak'), 'Grill a steak.', undefined],
  ])('holds %j against “%s”', (known, reply, found) => {
    expect(conflictsIn(reply, [known])[0]?.found).toEqual(found);
  });

  it('takes the last exchange without the context that was sent in it', () => {
    const block = blockOf([{ key: '', label: 'Allergy', text: 'peanuts', sourceIds: [] }]);
    const turns = [user('1', `Dinner?\n${block}`), assistant('2', 'Soup.'), user('3', 'Hm')];
    expect(lastExchange(turns)).toEqual({ question: 'Dinner?', reply: 'Soup.' });
    expect(lastExchange(turns.slice(0, 1))).toBeUndefined();
  });

  it('finds conflicts and reading, and drafts a follow-up that names only what was released', async () => {
    const checked = await checkAnswer(
      {
        question: 'What is satay sauce made of?',
        reply: 'Mostly peanuts. You can buy it anywhere in Lisbon.',
      },
      memory.profile.facts(),
      memory,
    );
    expect(checked.conflicts).toMatchObject([
      { fact: { value: 'peanuts' }, found: ['peanuts'] },
      { fact: { value: 'Porto' }, found: ['lisbon'], outdated: true },
    ]);
    expect(checked.reading.map(({ url }) => url)).toEqual(['https://example.org/satay']);
    const [, city] = groundsOf(checked);
    expect(followUp(checked, [city])).toMatch(/^Your answer mentions lisbon, .*\n.*\n- City: Porto\n/);
    expect(followUp(checked, [city])).not.toContain('peanut');
  });
});
