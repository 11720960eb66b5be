import fc from 'fast-check';
import { expect, it } from 'vitest';
import { catchUp, newProfile, openMemory } from '../../../scripts/node/memory';
import { nodeModels } from '../../../scripts/node/models';
import { chat, day, today, user } from '../../../tests/support/memory';
import { blankField } from '../../core/forms/field';
import { Forms } from './forms';
import { datePartsOf } from './plan/dates';
import { fittedToField } from './plan/fit';

const models = await nodeModels();
const choices = (...texts) => ({ type: 'select', options: texts.map((text, at) => ({ text, value: `${at}` })) });
const valuesIn = ({ facts }) => facts.map(({ claims }) => claims.map(({ value }) => value));
const area = { type: 'textarea' };

/** Sample people. Each line is said a day after the one before it. */
async function personWho(...lines) {
  const memory = await openMemory(newProfile(), models, () => today);
  const forms = new Forms(memory);
  let said = 0;
  async function say(text) {
    await memory.sources.remember([
      chat([user('1', text)], { conversation: `${said}`, at: today - (50 - said++) * day }),
    ]);
    await catchUp(memory);
  }
  for (const line of lines) await say(line);
  function formOf(fields, more) {
    let before = '';
    const described = fields.map(([label, , rest], at) => {
      before = label || before;
      return { ...blankField, name: `f${at}`, label, before, language: more?.language ?? '', ...rest };
    });
    return { url: 'https://shop.example/form', title: 'Form', identity: 'home', ...more, fields: described };
  }
  const rowsOf = async (fields, more) => (await forms.plan(formOf(fields, more), [...fields.keys()])).rows;
  /** Each field is a label, the value that it should be filled with, and its other properties. */
  async function expectFilled(fields, more) {
    const filled = (await rowsOf(fields, more)).map(({ ticked, proposals }) => (ticked && proposals[0]?.value) || '');
    expect(filled.map((value, at) => `${fields[at][0]}: ${value}`)).toEqual(
      fields.map(([label, value]) => `${label}: ${value}`),
    );
  }
  const newsOf = (fields, more) =>
    forms.news(
      formOf(fields, more),
      fields.map(([, value]) => value),
    );
  return { memory, forms, say, rowsOf, expectFilled, newsOf };
}

const sam = [
  'My name is Sam Lee Rivera. My email is sam@home.example. My work email is sam@firm.example.',
  'My phone number is +1 202 555 0143. I was born on 7 March 1990.',
  'I live at 12 Oak Street, Apt 4, Richmond, Virginia 23220, USA.',
  'I work at Initech as a tester.',
  'I now work at Globex as a data engineer. I am allergic to peanuts. I am vegan.',
];

it('shapes each value to its field, and never pairs a new city with the old street', async () => {
  const { expectFilled, say, rowsOf } = await personWho(...sam);
  await expectFilled([
    ['First name', 'Sam'],
    ['Middle initial', 'L', { maxLength: 1 }],
    ['Last name', 'Rivera'],
    ['Email', 'sam@home.example'],
    ['Country code', 'United States (+1)', choices('Canada (+1)', 'United States (+1)', 'Portugal (+351)')],
    ['Phone', '2025550143'],
    ['Company', ''],
    ['Address', '12 Oak Street'],
    ['Address line 2', 'Apt 4'],
    ['City', 'Richmond'],
    ['State', 'VA', choices('Choose', 'CA', 'TX', 'VA')],
    ['ZIP code', '23220'],
    ['Country', 'Vereinigte Staaten', choices('Deutschland', 'Frankreich', 'Vereinigte Staaten')],
    ['Card number', ''],
  ]);
  await expectFilled([
    ['Full name', 'Sam Lee Rivera'],
    ['Work email', 'sam@firm.example'],
    ['Phone', '202-555-0143', { pattern: String.raw`\d{3}-\d{3}-\d{4}` }],
    ['Street', 'Oak Street, Apt 4'],
    ['House number', '12'],
    ['Postcode', '23220'],
    ['State', 'VA', { maxLength: 2 }],
    ['Date of birth', '07.03.1990', { placeholder: 'TT.MM.JJJJ' }],
    ['Phone', '', { heading: 'Emergency contact' }],
  ]);
  await expectFilled([
    ['Month', 'March', { autocomplete: 'bday-month', ...choices('Month', 'January', 'February', 'March') }],
    ['Day', '7', { autocomplete: 'bday-day', ...choices('Day', '6', '7') }],
    ['Year', '1990', { autocomplete: 'bday-year' }],
    ['Employer', 'Globex'],
    ['Job title', 'data engineer'],
    ['Employer', 'Initech'],
    ['Job title', 'tester'],
    ['Employer', ''],
    ['Job title', ''],
  ]);
  await expectFilled([
    ['Previous employer', 'Initech'],
    ['Previous job title', 'tester'],
    ['Current employer', 'Globex'],
    ['Current job title', 'data engineer'],
  ]);
  await expectFilled([
    ['Name', 'Sam Lee Rivera'],
    ['Address', '12 Oak Street, Apt 4, Richmond, Virginia 23220'],
    ['Email', 'sam@home.example'],
  ]);
  const others = await rowsOf([['Previous address'], ['Country of birth'], ['Child’s name'], ['Reference phone']]);
  expect(others.map(({ ticked, doubt }) => ticked || doubt)).toEqual([
    'another-time',
    'another-time',
    'someone-else',
    'someone-else',
  ]);
  const [email] = await rowsOf([['Email'], ['Full name'], ['Phone']], { identity: 'work' });
  expect(email.proposals).toMatchObject([
    { value: 'sam@firm.example', withheld: { reason: 'unasked' } },
    { value: 'sam@home.example' },
  ]);
  await say('We just moved to Denver.');
  await expectFilled([
    ['Address', ''],
    ['City', 'Denver'],
    ['State', ''],
    ['ZIP code', ''],
  ]);
});

it('fills a Japanese form', async () => {
  const { expectFilled } = await personWho(
    '私の名前は山田 太郎です。フリガナはヤマダ タロウです。',
    '住所は〒150-0041 東京都渋谷区神南1-2-3 桜ビル5階です。私の電話番号は090-1234-5678です。',
  );
  await expectFilled(
    [
      ['姓', '山田'],
      ['名', '太郎'],
      ['せい', 'やまだ'],
      ['めい', 'たろう'],
      ['郵便番号', '150', { maxLength: 3 }],
      ['', '0041', { maxLength: 4 }],
      ['都道府県', '東京', choices('選択', '北海道', '東京', '京都')],
      ['市区町村', '渋谷区'],
      ['番地', '神南1-2-3'],
      ['建物名', '桜ビル5階'],
      ['電話番号', '090'],
      ['', '1234'],
      ['', '5678'],
    ],
    { language: 'ja' },
  );
  await expectFilled([
    ['氏名', '山田 太郎'],
    ['フリガナ', 'ヤマダ タロウ'],
    ['郵便番号', '1500041', { maxLength: 7 }],
    ['住所', '東京都渋谷区神南1-2-3 桜ビル5階'],
  ]);
});

it('answers open questions from facts, earlier answers and own words, or not at all', async () => {
  const { expectFilled, rowsOf, forms, memory } = await personWho(
    ...sam,
    'I have run Kubernetes clusters in production for four years. How do I drain a node?',
  );
  await forms.remember(
    { url: 'https://jobs.acme.example/apply?id=1', title: 'Careers at Acme' },
    [],
    [
      { question: 'How did you hear about us?', answer: 'From a colleague at Globex' },
      { question: 'Why do you want to work at Acme?', answer: 'I admire how Acme treats its users.' },
      { question: 'I live in Oslo.', answer: 'Yes' },
    ],
  );
  await catchUp(memory);
  expect(memory.profile.facts().map(({ value }) => value)).not.toContain('Oslo');
  await expectFilled([
    ['Dietary requirements', 'allergic to peanuts, vegan'],
    ['Do you have any food allergies?', 'peanuts'],
    ['Meal preference', 'Vegan', choices('Standard', 'Vegetarian', 'Vegan')],
    ['Where did you hear about us?', 'From a colleague at Globex'],
    ['Describe your experience with welding', '', area],
  ]);
  const [why, experience, welding] = await rowsOf(
    [
      ['Why do you want to work at Hooli?', '', area],
      ['Describe your experience with Kubernetes', '', area],
      ['Describe your experience with welding', '', area],
    ],
    { title: 'Hooli jobs' },
  );
  expect(why).toMatchObject({ ticked: false, proposals: [{ origin: 'answer', namesOther: 'Acme' }] });
  expect(experience.proposals).toMatchObject([
    { value: 'I have run Kubernetes clusters in production for four years.' },
  ]);
  expect(welding.proposals).toEqual([]);
});

it('offers only what is new in a sent form, never a secret, and keeps an address whole', async () => {
  const { newsOf, forms, expectFilled } = await personWho(...sam);
  const address = [
    ['Address', '5 Elm Road'],
    ['City', 'Austin'],
    ['ZIP code', '73301'],
    ['Country', 'United States'],
  ];
  const news = await newsOf([
    ['First name', 'sam'],
    ['Phone', '(202) 555-0143'],
    ['Email', 'new@home.example'],
    ...address,
    ['Password', 'correct horse'],
    ['Notes', 'Charge 4111 1111 1111 1111', area],
    ['Dietary requirements', 'allergic to peanuts, vegan'],
    ['T-shirt size', 'M'],
  ]);
  expect(valuesIn(news)).toEqual([['new@home.example'], ['5 Elm Road', '73301', 'Austin', 'USA']]);
  expect(news.answers).toEqual([{ question: 'T-shirt size', answer: 'M' }]);
  await forms.remember(
    { url: 'https://shop.example/form', title: 'Form' },
    news.facts.flatMap(({ claims }) => claims),
    news.answers,
  );
  await expectFilled([...address, ['State', ''], ['T-shirt size', 'M']], { language: 'en' });
  expect(
    (
      await newsOf([
        ['First name', 'Sam'],
        ['Your T-shirt size', 'M'],
      ])
    ).answers,
  ).toEqual([]);
});

it('does not let a gift, a lone city or a second address spoil what is known', async () => {
  const { newsOf } = await personWho(...sam);
  const gift = [
    ['First name', 'Jane'],
    ['Last name', 'Doe'],
    ['Address', '5 Elm Road'],
    ['City', 'Austin'],
    ['Website', 'https://jane.example'],
  ];
  expect((await newsOf(gift)).facts).toMatchObject([
    { isDoubtful: true, replaced: ['Sam', 'Rivera'] },
    { isDoubtful: true, replaced: expect.arrayContaining(['Richmond', '23220']) },
    { isDoubtful: true, replaced: [] },
  ]);
  expect((await newsOf(gift.map((field) => [...field, { heading: 'Gift recipient' }]))).facts).toEqual([]);
  for (const part of [
    ['City', 'Austin'],
    ['ZIP code', '73301'],
  ])
    expect((await newsOf([['Email', 'sam@home.example'], part])).facts).toEqual([]);
  const twoAddresses = await newsOf([
    ['House number', '5'],
    ['Street', 'Elm Road'],
    ['City', 'Richmond'],
    ['State', 'VA'],
    ['House number', '9'],
    ['Street', 'Ash Lane'],
    ['City', 'Austin'],
    ['ZIP code', '73301'],
  ]);
  expect(valuesIn(twoAddresses)).toEqual([['5 Elm Road', 'Richmond', 'Virginia']]);
  const { facts } = await newsOf([
    ['Work email', 'sam@new.example'],
    ['Country code', '+44', choices('+1', '+44')],
    ['Phone', '+44 7400 123456'],
  ]);
  expect(facts.flatMap(({ claims }) => claims)).toMatchObject([
    { slot: 'phone', value: '+44 7400 123456' },
    { slot: 'workEmail', value: 'sam@new.example' },
  ]);
});

it('does not pass a given name for a full one, and splits a Korean one', async () => {
  const { expectFilled, say } = await personWho('My name is Sam. I live at Hauptstraße 5a, 10115 Berlin.');
  await expectFilled([
    ['Full name', ''],
    ['Address', 'Hauptstraße 5a, 10115 Berlin'],
    ['Email', ''],
  ]);
  await say('제 이름은 김민수입니다.');
  await expectFilled([
    ['Full name', '김민수'],
    ['First name', '민수'],
    ['Last name', '김'],
  ]);
});

it.each([
  [['07', '7'], ['5th', '6th', '7th', '8th', '9th', '10th', '11th', '12th'], '7th'],
  [['03', '3', 'March'], [...'ABCDEFGHIJKL'], undefined],
  [['03', '3', 'March'], [...'-ABCDEFGHIJKL'], 'C'],
  [['+1', '1'], ['Albania', 'Belgium'], undefined],
  [['Korea'], ['Korea (North)', 'Korea (South)'], undefined],
  [['China'], ['Hong Kong, China', 'China (mainland)'], 'China (mainland)'],
  [['Jamaica', '+1'], ['Canada (+1)', 'Spain (+34)', 'United States (+1)'], 'Canada (+1)'],
])('takes for %j from %j: %s', (spellings, texts, chosen) => {
  expect(fittedToField(spellings, { ...blankField, ...choices(...texts) })).toBe(chosen);
});

it.each([
  ['1990-03-07', { year: 1990, month: 3, day: 7 }],
  ['1990年3月7日', { year: 1990, month: 3, day: 7 }],
  ['7. März 1990', { year: 1990, month: 3, day: 7 }],
  ['25/3/1990', { year: 1990, month: 3, day: 25 }],
  ['3/7/1990', { year: 1990 }],
  ['March 7th', { month: 3, day: 7 }],
])('reads only what is certain of “%s”', (said, parts) => {
  expect(datePartsOf(said)).toEqual(parts);
});

it('never cuts or invents a value, whatever the page’s limits', () => {
  const pattern = fc.oneof(fc.string(), fc.constant('(a+)+b'));
  fc.assert(
    fc.property(
      fc.array(fc.oneof(fc.string(), fc.constant('a'.repeat(60)))),
      pattern,
      fc.nat(80),
      (spellings, given, maxLength) => {
        const value = fittedToField(spellings, { ...blankField, pattern: given, maxLength });
        return value === undefined || (spellings.includes(value) && value.length <= (maxLength || value.length));
      },
    ),
    { seed: 7 },
  );
});
