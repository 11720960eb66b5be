import type { Item } from '../../core/item';
import { type Destination, isReleasable } from '../../core/sharing/policy';
import { blockOf } from '../../core/suggestions/block';
import type { Suggestion } from '../../core/suggestions/suggestion';

/**
 * What the user has unticked, released and edited among the suggestions for one message, by key. The panel, the
 * shortcut and automatic Send all follow it.
 */
export type SuggestionChoices = {
  destination: Destination;
  unticked: string[];
  released: string[];
  edits: Record<string, string>;
};

export type SuggestionTally = { insertable: number; withheld: number; isUnasked: boolean };

const openingLetters = 20;

/**
 * The stored choices if they were made for this destination, or else none: a release for one site does not hold for
 * another.
 */
export function choicesFor(destination: Destination, made: SuggestionChoices | undefined): SuggestionChoices {
  return made?.destination === destination ? made : { destination, unticked: [], released: [], edits: {} };
}

export function isInsertable({ key, withheld }: Suggestion, { released }: SuggestionChoices): boolean {
  return !withheld || (isReleasable(withheld) && released.includes(key));
}

export function asEdited(item: Suggestion, { edits }: SuggestionChoices): Suggestion {
  return { ...item, text: edits[item.key] ?? item.text };
}

export function tickedSuggestions(items: Suggestion[], choices: SuggestionChoices): Suggestion[] {
  return items
    .filter((item) => isInsertable(item, choices) && !choices.unticked.includes(item.key))
    .map((item) => asEdited(item, choices));
}

/**
 * The items that fit the budget, which edits and releases can exceed. Items that the user released are dropped last.
 */
export function withinBudget(items: Suggestion[], budget: number): Suggestion[] {
  const kept: Suggestion[] = [];
  for (const item of items.toSorted((a, b) => Number(!a.withheld) - Number(!b.withheld))) {
    if (blockOf([...kept, item]).length <= budget) kept.push(item);
  }
  return items.filter((item) => kept.includes(item));
}

const lettersOf = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '');

/**
 * The letters of an item's label and first words, by which it is found in a draft however the editor has formatted it.
 */
export const traceOf = ({ label, text }: Item): string => lettersOf(label) + lettersOf(text).slice(0, openingLetters);

export const holdsTrace = (text: string, trace: string): boolean => lettersOf(text).includes(trace);

/** The numbers for the badge. Items that are in the draft already are not counted. */
export function suggestionTallyOf(items: Suggestion[], choices: SuggestionChoices, draft: string): SuggestionTally {
  const open = items.filter((item) => !holdsTrace(draft, traceOf(asEdited(item, choices))));
  const withheld = open.filter((item) => !isInsertable(item, choices));
  return {
    insertable: open.length - withheld.length,
    withheld: withheld.length,
    isUnasked: withheld.some((item) => item.withheld?.reason === 'unasked'),
  };
}
