import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assistant, chat, testMemory, user } from '../../../tests/support/memory';
import type { CapturedTurn, ChatCapture } from '../../core/capture';
import { isPartial, type Turn } from '../../core/source';
import { mergeTurns } from './merge-turns';

const seeded = { seed: 4, numRuns: 300 };
const texts = (turns: { text: string }[]): string[] => turns.map(({ text }) => text);

function merged(...captures: ChatCapture[]): Turn[] {
  let [turns, latest]: [Turn[], number] = [[], 0];
  for (const capture of captures) {
    ({ turns } = mergeTurns(turns, capture, capture.at >= latest));
    latest = Math.max(latest, capture.at);
  }
  return turns;
}

/** Prompts and answers in turn. An id is the text before a colon, or else all of the text. */
function run(...said: string[]): CapturedTurn[] {
  return said.map((each, at) => (at % 2 ? assistant : user)(each.split(':')[0] ?? '', each.split(':').at(-1) ?? ''));
}

function windowOn(turns: CapturedTurn[], from: number, to: number, more: Partial<ChatCapture> = {}): ChatCapture {
  const shown = turns.slice(from, to).map((turn, at) => ({ ...turn, gapBefore: at === 0 && from > 0 }));
  return chat(shown, { toEnd: to >= turns.length, ...more });
}

function exportOf(turns: CapturedTurn[]): ChatCapture {
  const exported = turns.map((turn, at) => {
    const text = turn.author === 'assistant' ? `**[${turn.text}](https://a.example/${at})**` : turn.text;
    return { author: turn.author, id: `export-${at}`, text, at: 1_000 + at };
  });
  return chat(exported, { whole: true, at: 2_000 });
}

const repetitive = fc
  .array(fc.constantFrom('yes', 'no', 'Go on', 'Done.'), { minLength: 2, maxLength: 30, size: 'max' })
  .map((said) => run(...said.map((text, at) => `id${at}:${text}`)));
const jumps = fc.array(fc.tuple(fc.nat(), fc.integer({ min: 1, max: 6 })), { maxLength: 8 });
const jumpsIn = (turns: CapturedTurn[], spots: [number, number][]): ChatCapture[] =>
  spots.map(([spot, size]) => windowOn(turns, spot % turns.length, (spot % turns.length) + size));
const sweepOf = (turns: CapturedTurn[], more?: Partial<ChatCapture>): ChatCapture[] =>
  turns.flatMap((_, at) => (at % 2 ? [] : [windowOn(turns, at, at + 5, more)]));

describe('scrolling', () => {
  it('holds each turn once after any jumps, and all in order after a sweep', () => {
    fc.assert(
      fc.property(repetitive, jumps, (turns, spots) => {
        const windows = jumpsIn(turns, spots);
        const seen = new Set(windows.flatMap((window) => window.turns.map(({ id }) => id)));
        expect(
          merged(...windows)
            .map(({ id }) => id)
            .sort(),
        ).toEqual([...seen].sort());
        const all = merged(...windows, ...sweepOf(turns));
        expect(all.map(({ id }) => id)).toEqual(turns.map(({ id }) => id));
        expect(isPartial({ turns: all })).toBe(false);
        expect(merged(...windows, ...sweepOf(turns), ...windows)).toEqual(all);
      }),
      seeded,
    );
  });

  it('recovers from windows that were wrongly taken for the start', () => {
    fc.assert(
      fc.property(repetitive, jumps, (turns, spots) => {
        const upwards = jumpsIn(turns, spots).map((window) => ({
          ...window,
          turns: window.turns.map((turn) => ({ ...turn, gapBefore: false })),
        }));
        const ids = merged(...upwards, ...sweepOf(turns).toReversed()).map(({ id }) => id);
        expect(ids.toSorted()).toEqual(turns.map(({ id }) => id).sort());
      }),
      seeded,
    );
    const turns = run(...'abcdefghijkl');
    const [end, middle] = [chat(turns.slice(8), { toEnd: true }), chat(turns.slice(4, 6), { toEnd: false })];
    expect(isPartial({ turns: merged(end, middle) })).toBe(true);
    expect(texts(merged(end, middle, ...sweepOf(turns).toReversed()))).toEqual(texts(turns));
  });

  it('stays partial while the page showed that more follows', () => {
    const turns = run('a', 'b', 'c', 'd');
    const start = windowOn(turns, 0, 2, { gapAfter: true });
    expect(isPartial({ turns: merged(start) })).toBe(true);
    expect(isPartial({ turns: merged(start, windowOn(turns, 1, 4), start) })).toBe(false);
  });

  it('joins overlapping windows of a site without ids, upwards or downwards', () => {
    const turns = run('Tea?', 'Oolong.', 'yes', 'Done.', 'Rain?', 'At noon.', 'yes', 'Done.', 'yes', 'Done.', 'Bye');
    const windows = sweepOf(turns, { madeUpIds: 'text' }).slice(0, 4);
    expect(texts(merged(...windows, ...windows))).toEqual(texts(turns));
    expect(texts(merged(...windows.toReversed()))).toEqual(texts(turns));
  });

  it('does not take a lone repeated word for an overlap', () => {
    const turns = run('a:yes', 'First.', 'Tea?', 'Oolong.', 'b:yes', 'Second.');
    const windows = [windowOn(turns, 0, 4, { madeUpIds: 'text' }), windowOn(turns, 4, 6, { madeUpIds: 'text' })];
    expect(texts(merged(...windows))).toEqual(texts(turns));
  });

  it('keeps a long answer that comes back half drawn', () => {
    const long = 'A long answer. '.repeat(30);
    const captures = [long, long.slice(0, 40)].map((text) => chat(run('Tell me', `a:${text}`), { toEnd: true }));
    expect(texts(merged(...captures))).toEqual(['Tell me', long]);
  });
});

describe('edits', () => {
  const first = chat(run('Tea?', 'a:Oolong.', 'p:Hot?', 'b:Very.', 'Milk?', 'c:No.'));

  it('drops the old branch when a prompt gets a new id', () => {
    expect(texts(merged(first, chat(run('Tea?', 'a:Oolong.', 'Cold?'))))).toEqual(['Tea?', 'Oolong.', 'Cold?']);
  });

  it('drops what followed a changed turn only if the chat now ends there', () => {
    const turns = run('Tea?', 'a:Oolong.', 'p:Cold?');
    expect(merged(first, chat(turns, { toEnd: true }))).toHaveLength(3);
    expect(merged(first, chat(turns))).toHaveLength(6);
  });

  it('replaces a regenerated answer that has a new id', () => {
    expect(texts(merged(first, chat(run('Milk?', 'd:Never.')))).slice(3)).toEqual(['Very.', 'Milk?', 'Never.']);
  });

  it('replaces the opening prompt only when it was seen to be rewritten', () => {
    expect(merged(first, chat(run('Coffee?'), { toEnd: true }))).toHaveLength(7);
    expect(texts(merged(first, chat([{ ...user('x', 'Coffee?'), replaces: 'Tea?' }])))).toEqual(['Coffee?']);
  });

  it('is not undone by an older export', () => {
    const edited = chat(run('Tea?', 'a:Oolong.', 'Cold?'));
    expect(texts(merged(first, edited, exportOf(first.turns)))).toEqual(['Tea?', 'Oolong.', 'Cold?']);
  });
});

describe('exports', () => {
  it('fill in any part that was seen live, without duplicates and with their own dates', () => {
    fc.assert(
      fc.property(repetitive, fc.nat(), (turns, spot) => {
        const [live, exported] = [windowOn(turns, spot % turns.length, turns.length), exportOf(turns)];
        for (const captures of [
          [live, exported],
          [exported, live],
          [exported, exported],
        ]) {
          const once = merged(...captures);
          expect(once.map(({ at }) => at)).toEqual(exported.turns.map(({ at }) => at));
          expect(isPartial({ turns: once })).toBe(false);
          expect(merged(...captures, ...captures)).toEqual(once);
        }
      }),
      seeded,
    );
  });

  it('recognise an answer through its citations, and one that they split in two', () => {
    const drawn = 'Steep oolong for three minutes in water just off the boil. It can be steeped again several times.';
    const [one, two] = drawn.split(/(?<=\.) /);
    const parts = [user('1', 'How?'), assistant('2', `${one}【4†source】`), assistant('3', two ?? '')];
    expect(texts(merged(chat(run('How?', `a:${drawn}`)), chat(parts, { whole: true })))).toEqual(['How?', drawn]);
  });

  it('count as present when the chat was seen live', async () => {
    const { memory } = await testMemory();
    const turns = run('Tea?', 'Oolong.');
    expect(await memory.sources.remember([chat(turns), exportOf(turns)])).toEqual(['added', 'present']);
  });
});
