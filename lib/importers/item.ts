import type { Capture } from '../core/capture';

/** One conversation, link or document. It is several captures when it is too long for one. */
export type Memorable = {
  type: 'memorable';
  name: string;
  captures: Capture[];
  /** The user told the vendor not to remember it. */
  offTheRecord?: boolean;
};

/** A PDF or HTML file needs a page to be read in, so documents leave the worker unread. */
export type DocumentFile = { type: 'document'; name: string; at: number } & (
  | { format: 'pdf'; bytes: Uint8Array }
  | { format: 'html' | 'text'; text: string }
);

/** What an assistant knew of the user. It becomes a note only if the user says so. */
export type ImportOffer = { type: 'offer'; label: string; text: string; at: number };

/** `reason` is a sentence for the user. It is stored unsealed for resuming, so only `name` may hold their content. */
export type Skipped = { type: 'skipped'; as: 'empty' | 'failed' | 'leftOut'; reason: string; name: string };

export type ImportItem = Memorable | DocumentFile | ImportOffer | Skipped;

/** `done` is the share of the input that has been read. */
export type Batch = { items: ImportItem[]; done: number };

export function skipped(as: Skipped['as'], name: string, reason: string): Skipped {
  return { type: 'skipped', as, name, reason };
}
