import { browser } from 'wxt/browser';
import type { TextBox } from '../drafts';
import type { Choices, SuggestionTally } from './suggestion-choices';
import { documentIn } from './tab-outcomes';
import { watchSession } from './watch-session';

/** What the background and the panel share about a tab's suggestions. It holds no word of a draft. */
export type Notes = {
  choices?: Choices;
  project?: number;
  tally?: SuggestionTally;
  /** The box in which the shortcut was last used, and the address that its tab had. */
  asked?: { box: TextBox; address: string };
  /** Why the shortcut added nothing. */
  problem?: string;
  /** The traces of the suggestions that went into the message that is being written at `address`, by key. */
  inserted?: { suggestionsId: string; address: string; traces: Record<string, string> };
};

type Entry = { documentId?: string; notes: Notes };

const prefix = 'context:';

/** They hold until the tab loads another document. Session storage is never written to disk. */
export async function notesOf(tabId: number): Promise<Notes> {
  const entry = (await browser.storage.session.get<Record<string, Entry>>(prefix + tabId))[prefix + tabId];
  return entry && entry.documentId === (await documentIn(tabId)) ? entry.notes : {};
}

export async function changeNotes(tabId: number, change: (notes: Notes) => Notes): Promise<void> {
  await navigator.locks.request('tab-notes', async (): Promise<void> => {
    const [notes, documentId] = await Promise.all([notesOf(tabId), documentIn(tabId)]);
    if (!documentId) return;
    const entry = { documentId, notes: { ...notes, ...change(notes) } };
    await browser.storage.session.set<Record<string, Entry>>({ [prefix + tabId]: entry });
  });
}

export async function notedTabs(): Promise<number[]> {
  const keys = (await browser.tabs.query({})).map(({ id }) => prefix + id);
  return Object.keys(await browser.storage.session.get(keys)).map((key) => Number(key.slice(prefix.length)));
}

export function dropNotes(tabId: number): Promise<void> {
  return browser.storage.session.remove(prefix + tabId);
}

export function watchNotes(listener: () => void): () => void {
  return watchSession(prefix, listener);
}
