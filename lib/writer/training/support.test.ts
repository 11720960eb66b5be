import { expect, it } from 'vitest';
import { isBorneOut, isFaithful, isSupported } from './support';

const note = {
  key: 'k',
  label: 'From my note',
  text: 'Ana lent Rui 3 tents before the 2 trips, and did not take the stove.',
  sourceIds: [],
};
const loan = {
  task: { kind: 'answer', question: 'What did I note about Ana?' },
  notes: [note, { ...note, text: 'Marta has 9 kayaks.' }],
  grounds: [{ note, words: note.text }],
  reply: { text: `You noted: “${note.text}” [1]` },
};
const honest = 'According to your notes [1], Ana lent Rui 3 tents before the 2 trips and didn’t take the stove.';

it.each([
  ['a name', 'Rui', 'Marta'],
  ['a number', '3', '9'],
  ['a number in words', '3', 'four'],
  ['swapped names', 'Ana lent Rui', 'Rui lent Ana'],
  ['swapped numbers', '3 tents before the 2', '2 tents before the 3'],
  ['a lost negation', 'didn’t', 'did'],
  ['an added negation', 'lent', 'never lent'],
  ['a moved negation', /lent(.*)didn’t/, 'never lent$1did'],
  ['a value', 'stove', 'lamp'],
  ['a lost value', ' tents', ''],
  ['an invention', 'stove.', 'stove, which exploded.'],
  ['a small word', 'before', 'after'],
  ['the wrong note', '[1]', '[2]'],
  ['the wrong person', 'your', 'my'],
])('turns down a wording with %s', (_, from, to) => {
  expect([isFaithful(loan, honest), isFaithful(loan, honest.replace(from, to))]).toEqual([true, false]);
});

it('holds plain examples and facts to their evidence too', () => {
  expect(isSupported(loan, loan.reply.text)).toBe(true);
  expect(isSupported(loan, `${loan.reply.text} So did Marta.`)).toBe(false);
  expect(isSupported({ ...loan, grounds: [{ note, words: 'Ana lent tents' }] }, loan.reply.text)).toBe(false);
  const liking = (quote) => isBorneOut({ slot: 'taste', value: 'free jazz', evidence: [{ quote }] });
  expect(['I love free jazz.', 'I don’t love free jazz.', 'I love free time.'].map(liking)).toEqual([
    true,
    false,
    false,
  ]);
});
