import type { Destination } from '../core/sharing/policy';
import type { Draft, Suggestions } from '../core/suggestions/suggestion';

/** The id of the browser's command, and of the context menu's item. */
export const suggestionsCommandId = 'add-context';

export const draftLimits = { turns: 12, length: 24_000, perMinute: 300 } as const;
const headLength = 4_000;

export type PageDraft = Pick<Draft, 'text' | 'turns'>;

/** Keeps how a long text begins, and its end, where the question and any block of context stand. */
export function clipped(text: string): string {
  if (text.length <= draftLimits.length) return text;
  return `${text.slice(0, headLength)}\n${text.slice(headLength + 1 - draftLimits.length)}`;
}

/** A box in one document. `ofChat`: it is the box of a chat whose drafts are handed in. */
export type TextBox = { tabId: number; documentId: string; destination: Destination; ofChat: boolean };

/** What a tab's draft calls for. While `isPending`, the suggestions are those of an earlier draft. */
export type TabSuggestions = {
  box: TextBox;
  draft: Draft;
  suggestions?: Suggestions;
  isPending: boolean;
  /** Why the memory did not answer. */
  failure?: string;
};
