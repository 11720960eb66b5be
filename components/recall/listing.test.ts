import { expect, it } from 'vitest';
import { movesUnasked, openPassages, withRelated } from './listing';

const card = (sourceId, ranks = [0], reasons = ['words']) => ({
  sourceId,
  matches: ranks.map((rank) => ({ text: `${sourceId}${rank}`, marks: [], rank, reasons })),
});
const query = { text: '' };
const listing = (ids, change = {}) => ({
  query,
  edits: 0,
  chips: [],
  groups: [{ heading: 'Latest', cards: ids.map((id) => card(id)) }],
  ...change,
});

it.each([
  [[12, 13], 1],
  [[0, 9, 10], 2],
  [[0, 1, 2, 3], 3],
])('opens the passages ranked %j up to the %d best', (ranks, open) => {
  expect(openPassages(card('a', ranks))).toBe(open);
});

it('counts a new order as a move, unless the user asked for it or there was nothing to move', () => {
  expect(movesUnasked(listing(['a', 'b']), listing(['b', 'a']))).toBe(true);
  expect(movesUnasked(listing(['a', 'b']), listing(['a', 'b']))).toBe(false);
  expect(movesUnasked(listing(['a', 'b']), listing(['b'], { edits: 1 }))).toBe(false);
  expect(movesUnasked(listing(['a', 'b']), listing(['b'], { query: { text: 'b' } }))).toBe(false);
  expect(movesUnasked(listing([]), listing(['a']))).toBe(false);
});

it('lists a related source once, and only while the box is empty', () => {
  const related = { cards: [card('b')], edits: 0 };
  const ids = ({ groups }) => groups.map(({ cards }) => cards.map(({ sourceId }) => sourceId));
  expect(ids(withRelated(listing(['a', 'b']), related))).toEqual([['b'], ['a']]);
  expect(ids(withRelated(listing(['a', 'b'], { query: { text: 'a' } }), related))).toEqual([['a', 'b']]);
});
