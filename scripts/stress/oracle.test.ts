import { expect, it } from 'vitest';
import { Model } from './model';
import { judge } from './oracle';

const ask = { author: 'self', text: 'A question', at: 1_000 };
const answer = { author: 'assistant', text: 'An answer', at: 2_000 };
const chat = { kind: 'chat', title: 'Sample', turns: [ask, answer], visits: [2_000], pins: [], space: 'work' };
const pinned = { ...chat, pins: [{ quote: 'An answer', at: { after: 5_000 } }] };
const fact = { subject: 'self', slot: 'tool', value: 'a lathe', at: 1_000, pinned: true };

/** An item that went through these states, and then was to become `unanswered` when the kill came. */
async function itemAfter(acknowledged, ...unanswered) {
  const model = new Model(Math.random);
  const item = model.newItem();
  for (const state of acknowledged) await model.change([[item, state]], async () => undefined);
  for (const state of unanswered) await model.change([[item, state]], () => Promise.reject()).catch(() => undefined);
  return item;
}

const faultOf = (item, stored, traces = []) =>
  judge(item, { copies: stored.map((kept) => ({ kept, isListed: true })), traces })?.kind;

it.each([
  ['as promised', [chat], undefined],
  ['gone', [], 'lost'],
  ['cut short', [{ ...chat, turns: [ask, { ...answer, text: 'An ans' }] }], 'lost'],
  ['twice', [chat, chat], 'duplicated'],
  ['with a turn twice', [{ ...chat, turns: [ask, answer, answer] }], 'duplicated'],
  ['in another order', [{ ...chat, turns: [answer, ask] }], 'altered'],
  ['with another author', [{ ...chat, turns: [ask, { ...answer, author: 'self' }] }], 'altered'],
  ['with another date', [{ ...chat, turns: [ask, { ...answer, at: 2_001 }] }], 'altered'],
  ['with another title', [{ ...chat, title: '' }], 'altered'],
  ['with a pin too many', [{ ...chat, pins: [{ quote: 'A', at: 1 }] }], 'altered'],
  ['without its mark', [{ ...chat, space: undefined }], 'altered'],
])('judges an acknowledged chat that is %s', async (_, stored, kind) => {
  expect(faultOf(await itemAfter([chat]), stored)).toBe(kind);
});

it('counts a source that no search finds as lost, and a fact that has changed as altered', async () => {
  expect(judge(await itemAfter([chat]), { copies: [{ kept: chat, isListed: false }], traces: [] })?.kind).toBe('lost');
  expect(faultOf(await itemAfter([fact]), [{ ...fact, pinned: undefined }])).toBe('altered');
});

it('accepts an unanswered change whole or not at all', async () => {
  const sent = await itemAfter([], chat);
  expect([[], [chat], [{ ...chat, turns: [ask] }]].map((stored) => faultOf(sent, stored))).toEqual([
    undefined,
    undefined,
    'lost',
  ]);
  const pinning = await itemAfter([chat], pinned);
  const pinnedAt = (at) => faultOf(pinning, [{ ...chat, pins: [{ quote: 'An answer', at }] }]);
  expect([faultOf(pinning, [chat]), pinnedAt(6_000), pinnedAt(4_000)]).toEqual([undefined, undefined, 'altered']);
});

it('allows no trace of what is forgotten, nor of what is half forgotten', async () => {
  const [forgotten, forgetting] = [await itemAfter([chat, undefined]), await itemAfter([chat], undefined)];
  expect([faultOf(forgotten, []), faultOf(forgetting, []), faultOf(forgetting, [chat])]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(faultOf(forgotten, [chat])).toBe('resurrected');
  for (const item of [forgotten, forgetting]) expect(faultOf(item, [], ['statements'])).toBe('resurrected');
});
