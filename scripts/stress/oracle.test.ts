import { expect, it } from 'vitest';
import { judge } from './oracle';

const whole = ['m1x asks', 'm1x answers'];

it.each([
  ['acknowledged', [whole], {}],
  ['acknowledged', [], { lost: 1 }],
  ['acknowledged', [[whole[0], 'm1x ans']], { lost: 1 }],
  ['acknowledged', [whole, whole], { duplicated: 1 }],
  ['acknowledged', [[...whole, whole[1]]], { duplicated: 1 }],
  ['sent', [], {}],
  ['sent', [[whole[0]]], { lost: 1 }],
  ['forgetting', [whole], {}],
  ['forgotten', [['m11x asks']], {}],
  ['forgotten', [[whole[0]]], { resurrected: 1 }],
])('judges an item that is %s, with %j stored', (state, sources, faults) => {
  expect(judge([{ mark: 'm1x', texts: whole, state }], sources)).toEqual({
    lost: 0,
    duplicated: 0,
    resurrected: 0,
    ...faults,
  });
});
