import type { Capture } from '../core/capture';

/** One conversation, link or document. It is several captures when it is too long for one. */
export type CapturesItem = {
  type: 'memorable';
  name: string;
  captures: Capture[];
  /** The user told the vendor not to remember it. */
  offTheRecord?: boolean;
};

/** A document that is yet to be parsed. The import's worker has no DOM, so the page does that. */
export type DocumentFile = { type: 'document'; name: string; at: number } & (
  | { format: 'pdf'; bytes: Uint8Array }
  | { format: 'html' | 'text'; text: string }
);

/**
 * What an assistant knew about the user, such as custom instructions. It becomes a note only if the user accepts it.
 */
export type ProposedNote = { type: 'proposedNote'; label: string; text: string; at: number };

/** `reason` is a sentence for the user. It is stored unsealed for resuming, so only `name` may hold their content. */
export type Skipped = { type: 'skipped'; as: 'empty' | 'failed' | 'leftOut'; reason: string; name: string };

export type ImportItem = CapturesItem | DocumentFile | ProposedNote | Skipped;

/** `done` is the share of the input that has been read. */
export type ImportBatch = { items: ImportItem[]; done: number };

export function skipped(as: Skipped['as'], name: string, reason: string): Skipped {
  return { type: 'skipped', as, name, reason };
}
