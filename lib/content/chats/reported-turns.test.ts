import { expect, it } from 'vitest';
import type { CapturedTurn } from '../../core/capture';
import { ReportedTurns } from './reported-turns';

const turns = (ids: string, text: string = 'Hi'): CapturedTurn[] =>
  [...ids].map((id) => ({ id, author: 'self', text }));

function visited(): ReportedTurns {
  const ledger = new ReportedTurns();
  ledger.enter('Tea', turns('ef'), 1);
  return ledger;
}

it('keeps the visit’s time through renaming and scrolling', () => {
  const ledger = visited();
  expect(['ef', 'ab', 'cde', 'def'].map((ids) => ledger.enter('Green tea', turns(ids), 2).at)).toEqual([1, 1, 1, 1]);
});

it('takes the present time for a further turn, a changed last turn and a new branch', () => {
  expect(visited().enter('Tea', turns('efg'), 2).at).toBe(2);
  expect(visited().enter('Tea', turns('f', 'Hello'), 2).at).toBe(2);
  const edited = visited();
  edited.noteWriting();
  expect(edited.enter('Tea', turns('xy'), 2).at).toBe(2);
});

it('has news only of another title, another text, another order or a refused turn', () => {
  const ledger = visited();
  expect([ledger.hasChanges('Tea', turns('ef')), ledger.hasChanges('Rain', [])]).toEqual([false, false]);
  expect([ledger.hasChanges('Rain', turns('f')), ledger.hasChanges('Tea', turns('f', 'Hello'))]).toEqual([true, true]);
  expect(ledger.hasChanges('Tea', turns('fe'))).toBe(true);
  ledger.retract(turns('f'));
  expect(ledger.changedAmong(turns('ef'))).toEqual(turns('f'));
});

it('dates only the turns that were just written by the present time', () => {
  expect(
    visited()
      .enter('Tea', turns('defg'), 2)
      .turns.map(({ seenAt }) => seenAt),
  ).toEqual([1, 1, 1, 2]);
});
