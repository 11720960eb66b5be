import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { blockClosing, blockOpening } from '../../core/suggestions/block-marks';
import { DraftSuggester } from './draft-suggester';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const draft = (text: string) => ({ text, turns: [] });

/** Suggestions take a second, and have their draft as their id. */
function fakeSuggester() {
  const asked: string[] = [];
  const suggester = new DraftSuggester(
    async ({ text }) => {
      asked.push(text);
      await new Promise((resolve) => setTimeout(resolve, 1_000));
      if (text === 'fail') throw new Error('The memory did not start.');
      return { id: text, needs: [], items: [] };
    },
    () => undefined,
  );
  const type = async (...texts: string[]) => {
    for (const text of texts) suggester.update(draft(text));
    await vi.runAllTimersAsync();
  };
  return { suggester, asked, type };
}

it('skips the drafts that were overtaken, and does not ask again for a block', async () => {
  const { suggester, asked, type } = fakeSuggester();
  await type('a', 'ab', 'abc');
  await type(`abc\n\n${blockOpening}\n- City: Porto\n${blockClosing}`);
  expect([asked, suggester.suggestions?.id]).toEqual([['a', 'abc'], 'abc']);
  await type('abcd', '');
  expect([suggester.suggestions, suggester.isPending]).toEqual([undefined, false]);
  await type('fail');
  expect(suggester.failure).toBe('The memory did not start.');
});

it('lets Send use what was prepared for most of the message, and nothing else', async () => {
  for (const [text, id, ms] of [
    ['where should we eat?', 'where should we', 80],
    ['where should we put the commas in this sentence?', 'where should we put the commas in this sentence?', 1_000],
    ['write a short haiku', 'write a short haiku', 1_000],
  ] as const) {
    const { suggester, type } = fakeSuggester();
    await type('where should we');
    const began = Date.now();
    const answer = suggester.forSend(draft(text)).then((found) => [found?.id, Date.now() - began]);
    await vi.runAllTimersAsync();
    expect(await answer).toEqual([id, ms]);
  }
});
