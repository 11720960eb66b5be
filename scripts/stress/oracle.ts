import type { Capture } from '../../lib/memory/capture';

/** Every text of every item has this word, so that one search lists them all. */
export const commonWord = 'specimen';

/** Where the kill took the answer away, an item is `sent` or `forgetting`, and may rightly be there or not. */
type State = 'sent' | 'acknowledged' | 'forgetting' | 'forgotten';

/** `mark` is a word that only its texts have. */
export type Item = { mark: string; texts: string[]; state: State; capture?: Capture };

export type Verdict = { lost: number; duplicated: number; resurrected: number };

/** Compares what was promised with the texts of the turns of each stored source. Half an item is a lost one. */
export function judge(items: Item[], sources: string[][]): Verdict {
  const stored = sources.flat();
  const verdict = { lost: 0, duplicated: 0, resurrected: 0 };
  for (const { mark, texts, state } of items) {
    const traces = stored.filter((text) => text.includes(mark));
    const isWhole = texts.every((text) => traces.includes(text));
    if (state === 'forgotten') verdict.resurrected += Number(traces.length > 0);
    else if (traces.length > texts.length) verdict.duplicated++;
    else if (!isWhole && (state === 'acknowledged' || traces.length > 0)) verdict.lost++;
  }
  return verdict;
}
