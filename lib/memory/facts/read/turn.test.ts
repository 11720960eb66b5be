import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { today } from '../../../../tests/support/memory';
import { certainEnough } from '../../../core/fact';
import { englishReader } from './english/reader';
import { readTurn } from './turn';

async function read(text: string, inRole = false): Promise<string[]> {
  const { assertions } = await readTurn(text, today, inRole, englishReader);
  return assertions
    .filter(({ confidence }) => confidence >= certainEnough)
    .map(({ subject, slot, negative, value, stance }) =>
      [subject !== 'self' && subject, stance !== 'holds' && stance, negative ? 'dislike' : slot, value]
        .filter(Boolean)
        .join(' '),
    );
}

describe('reading a turn', () => {
  it.each([
    ['I’m a 41-year-old welder living in Tampere.', ['age 41', 'jobTitle welder', 'city Tampere']],
    [
      'im allergic to celery, mustard and lupin, what can i order?',
      ['allergy celery', 'allergy mustard', 'allergy lupin'],
    ],
    ['We switched from Trello to Linear.', ['ended tool Trello', 'tool Linear']],
    ['I used to love ska, but I don’t enjoy it anymore.', ['ended taste ska', 'dislike ska']],
    ['I gave up meat back in January.', ['avoids meat', 'denied habit meat', 'denied possession meat']],
    ['I don’t eat veal.', ['avoids veal']],
    ['Last week I finally signed up for the loyalty program at CVS and got a coupon.', []],
    ['I want a recipe to make savory scones for the weekend, say with herbs and cheese.', []],
    ['I’m not allergic to soy.', ['denied allergy soy']],
    ['My sister lives in Graz. She is a dentist.', ['relation sister', 'sister city Graz', 'sister jobTitle dentist']],
    ['We have a cat. Her name is Miso.', ['pet cat', 'pet cat Miso']],
    ['My name is Ada van Sample.', ['name Ada van Sample', 'givenName Ada', 'familyName van Sample']],
    [
      'My work email is ada@example.org and my number is +44 20 7946 0000.',
      ['workEmail ada@example.org', 'phone +44 20 7946 0000'],
    ],
    ['I was born on 3 May 1990.', ['birthDate 3 May 1990']],
    ['Act as a dietitian. I am vegetarian.', ['diet vegetarian']],
    ['私は名古屋に住んでいます。卵アレルギーがあります。', ['city 名古屋', 'allergy 卵']],
    ['私の名前は見本 花子です。', ['name 見本 花子', 'givenName 花子', 'familyName 見本']],
    ['我叫欧阳小明。', ['name 欧阳小明', 'givenName 小明', 'familyName 欧阳']],
    ['저는 대전에 살고 있어요.', ['city 대전']],
    ['Hey, it’s Ada again.', ['name Ada', 'givenName Ada']],
    ['No celery please, I’m allergic.', ['allergy celery']],
    ['I have a brother who lives in Graz.', ['relation brother']],
    ['I’m planning a trip to Peru and need a packing list.', ['plan trip to Peru']],
    ['以前は神戸に住んでいました。', ['ended city 神戸']],
    ['저는 부산에 살고 간호사로 일해요.', ['city 부산', 'jobTitle 간호사']],
    ['我住在杭州\uff0c不喜欢香菜。', ['city 杭州', 'dislike 香菜']],
    ['我住在广东省深圳市南山区科苑路15号。', ['region 广东省', 'city 深圳市', 'street 南山区科苑路15号']],
    [
      'I live at Rua das Flores 25, 3º Esq, 4050-262 Porto.',
      ['city Porto', 'street Rua das Flores 25', 'unit 3º Esq', 'postalCode 4050-262'],
    ],
    [
      'My address is Avenida Paulista, 1578, apto 42, São Paulo, 01310-200.',
      ['city São Paulo', 'street Avenida Paulista, 1578', 'unit apto 42', 'postalCode 01310-200'],
    ],
    ['Ich heiße Jürgen von Berg.', ['name Jürgen von Berg', 'givenName Jürgen', 'familyName von Berg']],
    ['Vivo en Sevilla y soy alérgica a las nueces, ¿qué ceno?', ['city Sevilla', 'allergy nueces']],
    ['Ich wohne in Ulm und arbeite als Lehrer.', ['city Ulm', 'jobTitle Lehrer']],
  ])('finds the facts in %s', async (text, facts) => {
    expect(await read(text)).toEqual(facts);
  });

  it.each([
    'Do I live in Paris?',
    'If I lived in Paris and worked as a chef, what would I earn?',
    'Imagine this. I am a pirate. I live in Nassau.',
    'He wrote "Hello. I live in Paris. I am a chef." on the card.',
    'Please proofread this:\n\nI live in Paris. I am a chef.',
    '> I live in Paris.\nIs that correct?',
    'Sample: I live in Paris.',
    '```\nI live in Paris.\n```',
    'I am tired today.',
    'I love the sound of the lemon soup and the roast chicken.',
    'Which dishes should I be sure to try while I’m in Osaka?',
    'I want to keep a list of all the films I watch this year.',
    'I’ll start with short sessions and focus on footwork and arm movements.',
    'Please write in French.',
    'They think I am a doctor.',
    '友達は大阪に住んでいます。',
    '我想住在上海。',
    'Wenn ich in Wien wohne, was zahle ich?',
  ])('finds none in %s', async (text) => {
    expect(await read(text)).toEqual([]);
  });

  it('stays in a role over later turns, until the user steps out', async () => {
    expect(await readTurn('Let’s role-play.', today, false, englishReader)).toEqual({ assertions: [], inRole: true });
    expect(await read('I am a chef.', true)).toEqual([]);
    expect(await read('Enough role-play. I am a chef.', true)).toEqual(['jobTitle chef']);
  });

  it('doubts what lies deep in a long text', async () => {
    const padding = 'The river rose again. '.repeat(80);
    expect(await read(`I love tea. ${padding}I am a chef. ${padding}`)).toEqual(['taste tea']);
  });

  it.each(['I ', '"', "I 'a", 'my a.', '私は', ' ', '\n', '`'])(
    'gets through two million characters of %j',
    async (piece) => {
      expect(await read(piece.repeat(2_000_000 / piece.length))).toEqual([]);
    },
  );

  it('quotes verbatim, whatever the text', async () => {
    const pieces =
      'I|my|we|am|love|not|live in|used to|sister|Oslo|tea|it|and|,|.|?|"|’s|\n|:|(|*|😀|42|ich wohne in|私は|に住んでいます'.split(
        '|',
      );
    const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 3 })), {
      size: 'medium',
      maxLength: 24,
    });
    const property = fc.asyncProperty(text, async (parts) => {
      const turn = `I love ${parts.join(' ')}`;
      for (const { quote, value } of (await readTurn(turn, today, false, englishReader)).assertions) {
        expect(turn).toContain(quote);
        expect(value).toMatch(/\S/);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

it('reads a given and a family name that are said apart', async () => {
  const { assertions } = await readTurn(
    'My first name is Sam and my surname is Rivera. My surname is hard to spell.',
    0,
    false,
    englishReader,
  );
  const names = assertions
    .filter(({ value }) => /Sam|Rivera/.test(value))
    .map(({ slot, value }) => `${slot}: ${value}`);
  expect(names.sort()).toEqual(['familyName: Rivera', 'givenName: Sam']);
  expect(assertions.filter(({ slot }) => slot === 'familyName')).toHaveLength(1);
});
