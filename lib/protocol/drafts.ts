import type { Destination } from '../core/sharing/policy';
import type { Draft, Suggestions } from '../core/suggestions/suggestion';

/** The id of the keyboard command and of the menu item that insert suggestions. Users' shortcut settings name it. */
export const suggestionsCommandId = 'add-context';

export const draftLimits = { turns: 12, length: 24_000, perMinute: 300 } as const;
const headLength = 4_000;

export type PageDraft = Pick<Draft, 'text' | 'turns'>;

/**
 * Shortens a draft to the limit by cutting its middle, since the question and any block of context are usually at its
 * end.
 */
export function clippedDraft(text: string): string {
  if (text.length <= draftLimits.length) return text;
  return `${text.slice(0, headLength)}\n${text.slice(headLength + 1 - draftLimits.length)}`;
}

/**
 * A text box in one document. `ofChat` is true for the message box of a chat, whose drafts are sent to the background.
 */
export type TextBox = { tabId: number; documentId: string; destination: Destination; ofChat: boolean };

/** A tab's draft and the suggestions for it. While `isPending`, the suggestions are those of an earlier draft. */
export type TabSuggestions = {
  box: TextBox;
  draft: Draft;
  suggestions?: Suggestions;
  isPending: boolean;
  /** The error, if the last request for suggestions failed. */
  failure?: string;
};
