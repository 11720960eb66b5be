import type { Author } from '../capture';
import type { Item } from '../item';
import type { Destination, Withheld } from '../sharing/policy';

/** A message that is being written. It is never stored. */
export type Draft = {
  text: string;
  /** The chat's last turns, oldest first, as the page shows them: with any block that was sent in them. */
  turns: { author: Author; text: string }[];
  /** The digest of the chat that it is written in, where that is remembered. */
  chat?: string;
  /** When it is written, if not now. */
  at?: number;
};

export type SuggestRequest = {
  draft: Draft;
  /** Without one, every space and kind is allowed. */
  destination?: Destination;
  /** The most characters in the block, its marks included. */
  budget: number;
  /** Only what is in this topic. */
  project?: number;
  /** The user asked for suggestions, so the best matches are returned even if none seems needed. */
  asked?: boolean;
};

export const defaultBudget = 4_000;

export type Need = 'profile' | 'chats' | 'reading';

export type Suggestion = Item & { withheld?: Withheld };

/** Best first. The items that are not withheld fit the budget together. */
export type Suggestions = { id: string; needs: Need[]; items: Suggestion[] };

/** What the user did with the item that has this key. `removed` is from the box, before sending. */
export type Feedback = { key: string; action: 'inserted' | 'unticked' | 'removed' | 'opened' | 'unhelpful' };
