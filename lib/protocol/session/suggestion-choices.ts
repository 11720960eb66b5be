import type { Item } from '../../core/item';
import { type Destination, isReleasable } from '../../core/sharing/policy';
import { blockOf } from '../../core/suggestions/block';
import type { Suggestion } from '../../core/suggestions/suggestion';

/** What the user has done to the suggestions for one message, by their keys. Every way in follows it. */
export type Choices = {
  destination: Destination;
  unticked: string[];
  released: string[];
  edits: Record<string, string>;
};

export type SuggestionTally = { insertable: number; withheld: number; isUnasked: boolean };

const openingLetters = 20;

/** What was released for one site is not released for another. */
export function choicesFor(destination: Destination, made: Choices | undefined): Choices {
  return made?.destination === destination ? made : { destination, unticked: [], released: [], edits: {} };
}

export function isInsertable({ key, withheld }: Suggestion, { released }: Choices): boolean {
  return !withheld || (isReleasable(withheld) && released.includes(key));
}

export function asEdited(item: Suggestion, { edits }: Choices): Suggestion {
  return { ...item, text: edits[item.key] ?? item.text };
}

export function ticked(items: Suggestion[], choices: Choices): Suggestion[] {
  return items
    .filter((item) => isInsertable(item, choices) && !choices.unticked.includes(item.key))
    .map((item) => asEdited(item, choices));
}

/** Edits and releases can take the ticked items past the budget. What the user released is the last to give way. */
export function fitting(items: Suggestion[], budget: number): Suggestion[] {
  const kept: Suggestion[] = [];
  for (const item of items.toSorted((a, b) => Number(!a.withheld) - Number(!b.withheld))) {
    if (blockOf([...kept, item]).length <= budget) kept.push(item);
  }
  return items.filter((item) => kept.includes(item));
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/** An item is known by its label and first words, however an editor has laid them out. */
export const traceOf = ({ label, text }: Item): string => lettersOf(label) + lettersOf(text).slice(0, openingLetters);

export const holdsTrace = (text: string, trace: string): boolean => lettersOf(text).includes(trace);

/** Counts what is not in the draft yet. */
export function tallyOf(items: Suggestion[], choices: Choices, draft: string): SuggestionTally {
  const open = items.filter((item) => !holdsTrace(draft, traceOf(asEdited(item, choices))));
  const withheld = open.filter((item) => !isInsertable(item, choices));
  return {
    insertable: open.length - withheld.length,
    withheld: withheld.length,
    isUnasked: withheld.some((item) => item.withheld?.reason === 'unasked'),
  };
}
