import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { assistant, chat, day, testMemory, today, user } from '../../../tests/support/memory';
import { turnBatchesOf } from '../../content/chats/batches';
import { ReportedTurns } from '../../content/chats/reported-turns';
import { turnsOf } from '../../content/chats/turns';
import { Capture } from '../../core/capture';
import { captureLimits } from '../../core/capture-limits';
import { isPartial } from '../../core/source';
import { recentCards } from '../timeline/recent';
import { mergeCapture } from './merge-capture';

const seeded = { seed: 13, numRuns: 200, endOnFailure: true };
const texts = (turns) => turns.map(({ text }) => text);
const merged = (captures) =>
  captures.reduce((source, capture) => mergeCapture(source, capture, { id: 'id', digest: 'digest' }).after, undefined);

/** Every third prompt or so is a mere "yes". */
const chats = fc.array(fc.boolean(), { minLength: 2, maxLength: 30, size: 'max' }).map((exchanges) =>
  exchanges.flatMap((isShort, at) => [
    { role: 'user', text: isShort && at % 2 ? 'yes' : `What about matter ${at}?`, key: `key-${at}` },
    { role: 'assistant', text: `Matter ${at} is settled, and in this way.`, key: `reply-${at}` },
  ]),
);

/** A look at some exchanges, with `unloaded` of the rows before them not counted, and perhaps with the chat's end drawn too. */
const looks = fc.array(
  fc.record({ spot: fc.nat(), size: fc.integer({ min: 1, max: 5 }), unloaded: fc.nat(), drawsEnd: fc.boolean() }),
  { maxLength: 10 },
);
const sweep = (rows) =>
  Array.from({ length: rows.length / 2 }, (_, spot) => ({ spot, size: 3, unloaded: spot * 7, drawsEnd: false }));

/** What the reader of a site hands in for each look, within one visit. Rows are 100 pixels high. */
function captured(rows, naming, seen) {
  const ledger = new ReportedTurns();
  return seen.map(({ spot, size, unloaded, drawsEnd }, time) => {
    const from = (spot * 2) % rows.length;
    const [to, first] = [from + size * 2, (unloaded * 2) % (from + 2)];
    const messages = rows
      .map(({ key, ...row }, at) => ({ ...row, at, position: at - first, id: naming === 'text' ? undefined : key }))
      .filter(({ at }) => (at >= from && at < to) || (drawsEnd && at >= rows.length - 2));
    const turns = turnsOf(messages, { naming, isStreaming: false, lacksStart: from > 0 });
    const fromEnd = (rows.length - from) * 100;
    const neighbours = ledger.neighboursOf(fromEnd);
    ledger.enter('', turns, time, fromEnd);
    const madeUpIds = naming === 'text' ? 'text' : undefined;
    return chat(turns, { toEnd: to >= rows.length, madeUpIds, ...neighbours, at: today + time });
  });
}

const exportOf = (rows) =>
  chat(
    rows.map(({ role, text }, at) => ({ ...(role === 'user' ? user : assistant)(`export-${at}`, text), at })),
    { whole: true },
  );

it.each(['messages', 'prompts', 'text'])(
  'loses no turn and keeps the order under any renumbering, unloading and scrolling, with turns named by %s',
  (naming) => {
    fc.assert(
      fc.property(chats, looks, fc.boolean(), (rows, seen, isUpwards) => {
        const captures = captured(rows, naming, [...seen, ...(isUpwards ? sweep(rows).toReversed() : sweep(rows))]);
        const jumps = captures.slice(0, seen.length);
        const sofar = merged(jumps);
        expect(new Set(texts(sofar?.turns ?? []))).toEqual(new Set(jumps.flatMap(({ turns }) => texts(turns))));
        const whole = merged(captures);
        expect(texts(whole.turns)).toEqual(texts(rows));
        expect(whole.earlier).toBeUndefined();
        // Without ids, a mere "yes" at the edge of a run cannot show that a gap has closed.
        if (naming !== 'text') expect(isPartial(whole)).toBe(false);
        const imported = merged([exportOf(rows), ...jumps]);
        expect(texts(imported.turns)).toEqual(texts(rows));
        expect(imported.turns.map(({ at }) => at)).toEqual(rows.map((_, at) => at));
      }),
      seeded,
    );
  },
);

it('orders turns that were seen far apart in one visit', () => {
  fc.assert(
    fc.property(chats, looks, (rows, seen) => {
      const apart = seen.map((look) => ({ ...look, size: 1, drawsEnd: false }));
      const ids = merged(captured(rows, 'messages', apart))?.turns.map(({ id }) => id) ?? [];
      expect(ids).toEqual(rows.map(({ key }) => key).filter((key) => ids.includes(key)));
    }),
    seeded,
  );
});

it.each([
  ['turn-', 1],
  ['row-', 2],
])('loses nothing where the ids themselves, such as %s7, are numbered anew', (prefix, least) => {
  fc.assert(
    fc.property(chats, looks, (rows, seen) => {
      const captures = captured(rows, 'messages', seen).map((capture, at) => ({
        ...capture,
        turns: capture.turns.map((turn, place) => ({ ...turn, id: `${prefix}${place + (seen[at].unloaded % 3) * 2}` })),
      }));
      const wide = captures.filter(({ turns }) => turns.length >= least * 2);
      const first = chat(exportOf(rows).turns.map(({ at, ...turn }) => ({ ...turn, id: `${prefix}${at}` })));
      expect(texts(merged([first, ...wide]).turns)).toEqual(texts(rows));
    }),
    seeded,
  );
});

it('keeps every text that it was ever handed, in the chat or as an earlier version', () => {
  const turn = fc.record({
    id: fc.constantFrom(...'abcdef'),
    author: fc.constantFrom('self', 'assistant'),
    text: fc.constantFrom('yes', 'no', 'Tea?', 'A long enough sentence about tea.', 'Another one, about the rain.'),
    gapBefore: fc.boolean(),
  });
  const capture = fc.record({
    turns: fc.uniqueArray(turn, { minLength: 1, selector: ({ id }) => id }),
    toEnd: fc.boolean(),
    madeUpIds: fc.constantFrom(undefined, 'text', 'sent'),
    at: fc.nat(5),
  });
  fc.assert(
    fc.property(fc.array(capture, { minLength: 1, maxLength: 6 }), (captures) => {
      const { turns, earlier = [] } = merged(captures.map(({ turns, ...more }) => chat(turns, more)));
      const held = new Set(texts([...turns, ...earlier.flatMap((version) => version.turns)]));
      expect(held).toEqual(new Set(captures.flatMap((each) => texts(each.turns))));
    }),
    seeded,
  );
});

it('keeps an edited-away branch as an earlier version, until the user switches back or forgets it', async () => {
  const { memory } = await testMemory();
  const opening = [user('1', 'Which tea?'), assistant('2', 'Oolong.')];
  const first = [...opening, user('3', 'Does Quimby like it hot?'), assistant('4', 'Boiling.')];
  const edited = [...opening, user('5', 'How long?'), assistant('6', 'Briefly.')];
  await memory.sources.remember([
    chat(first, { at: today - 3 * day }),
    chat(edited, { toEnd: true, at: today - 2 * day }),
  ]);
  const [{ sourceId }] = (await recentCards(memory.index.entries(), memory.records)).latest;
  const read = async () => {
    const { turns, earlier = [] } = await memory.sources.read(sourceId);
    return [turns, ...earlier.map((version) => version.turns)].map(texts);
  };
  expect(await read()).toEqual([texts(edited), texts(first.slice(2))]);

  await memory.sources.remember([chat(first, { toEnd: true })]);
  expect(await read()).toEqual([texts(first), texts(edited.slice(2))]);
  expect((await memory.sources.read(sourceId)).turns[2].at).toBe(today - 3 * day);

  const forgotten = await memory.forgetting.forgetPart([sourceId], 'earlier');
  expect(await read()).toEqual([texts(first)]);
  await memory.forgetting.undo(forgotten);
  expect(await read()).toHaveLength(2);
});

it('hands in a chat of any length as captures that are within the limits, and that join up', () => {
  const lengths = [
    10,
    captureLimits.partLength * 1.2,
    10,
    10,
    captureLimits.partLength * 0.9,
    captureLimits.partLength * 0.9,
    10,
  ];
  const turns = lengths.map((length, at) => (at % 2 ? assistant : user)(`id${at}`, `${at}`.repeat(length)));
  const batches = turnBatchesOf({ turns, toEnd: true }).map((run) => chat(run.turns, run));
  expect(batches.length).toBeGreaterThan(2);
  for (const batch of batches) expect(v.is(Capture, batch)).toBe(true);
  const source = merged(batches);
  expect(source.turns.map(({ text }) => text.length)).toEqual(lengths);
  expect(isPartial(source)).toBe(false);
});
