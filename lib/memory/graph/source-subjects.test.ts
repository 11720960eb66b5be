import { expect, it } from 'vitest';
import { assistant, user } from '../../../tests/support/memory';
import { subjectId } from '../../core/subject';
import { keySentencesIn } from './key-sentences';
import { readSubjects, subjectsIn } from './source-subjects';

const article = (text, title = '') => ({ title, turns: [{ author: 'other', text }] });
const kindsIn = (source) => Object.fromEntries(subjectsIn(readSubjects(source)).map(({ name, kind }) => [name, kind]));

it('tells people, places, organisations and projects apart, and counts short names under long ones', () => {
  const kinds = kindsIn(
    article(`Last year Dr. Ilse Varnholt moved to Lisbon. There she joined Quillon Labs to lead Project Heron.
      It studies tidal turbines. "The tidal turbines are quiet," Varnholt said.`),
  );
  expect(kinds).toMatchObject({
    'Ilse Varnholt': 'person',
    Lisbon: 'place',
    'Quillon Labs': 'organisation',
    'Project Heron': 'project',
    'tidal turbines': 'concept',
  });
  expect(kinds).not.toHaveProperty('Varnholt');
});

it('takes no heading, weekday or code for a name', () => {
  const text = '1. **Set Clear Goals**: begin on Monday.\n2. **Stay Positive**: rest.\n```\nnew FooBar()\n```';
  expect(Object.values(kindsIn(article(text))).filter((kind) => kind !== 'concept')).toEqual([]);
});

it.each([
  ['京都の紅葉は美しい。紅葉の季節が好きです。', '紅葉'],
  ['咖啡的产地很多。我喜欢咖啡，因为咖啡很香。', '咖啡'],
  ['김치는 맛있다. 김치를 매일 먹는다.', '김치'],
  ['Закваска живёт в банке. Эта закваска любит тепло.', 'закваска'],
  ['Der Sauerteig ist alt. Ich habe den Sauerteig mit Mehl gefüttert.', 'Sauerteig'],
])('finds the concept of %s', (text, concept) => {
  expect(subjectsIn(readSubjects(article(text)))[0]).toMatchObject({ name: concept, kind: 'concept' });
});

it('gives the spellings of one name one id', () => {
  expect(['Cafés', 'cafe'].map(subjectId)).toEqual([subjectId('café'), subjectId('café')]);
  expect(subjectId('berries')).toBe(subjectId('berry'));
  expect(subjectId('university')).not.toBe(subjectId('universe'));
});

it('keeps how the user felt, and not what they asked, supposed or were told', () => {
  const moods = (...turns) => readSubjects({ title: '', turns }).feelings?.map(({ mood }) => mood);
  expect(moods(user('1', 'I’m really worried about my mortgage.'))).toEqual(['worried']);
  expect(moods(user('1', "I don't really like the subway."))).toEqual(['dislikes']);
  expect(moods(user('1', 'Would I love the subway?'), user('2', 'Suppose I love the subway.'))).toBeUndefined();
  expect(moods(assistant('1', 'I love the subway.'))).toBeUndefined();
});

it('takes claims from others, and never from the user', () => {
  const turns = [
    user('1', 'Rye flour is the worst flour for any bread at all.'),
    assistant('2', 'Here is what I know about rye flour today. Rye flour ferments faster than wheat flour does.'),
  ];
  expect(keySentencesIn({ turns }, ['rye flour'], 3).map(({ text }) => text)).toEqual([
    'Rye flour ferments faster than wheat flour does.',
  ]);
});

it.each(['Aa ', 'a', '```a', '語', 'a.', 'I love '])('stays small on two megabytes of %j', (unit) => {
  const text = unit.repeat(2_000_000 / unit.length);
  const source = { title: '', turns: [user('1', text), assistant('2', text)] };
  expect(JSON.stringify(readSubjects(source)).length).toBeLessThan(1_000);
  expect(keySentencesIn(source, ['rye'], 3)).toEqual([]);
});
