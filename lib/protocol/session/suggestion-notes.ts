import { browser } from 'wxt/browser';
import { browserSettingsById } from '../../platform/browser-setting';
import type { TextBox } from '../drafts';
import type { Choices, SuggestionTally } from './suggestion-choices';
import { documentIn } from './tab-outcomes';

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

const tabNotes = browserSettingsById<number, Entry | undefined>('session', 'context', undefined);

/** They hold until the tab loads another document. Session storage is never written to disk. */
export async function notesOf(tabId: number): Promise<Notes> {
  const entry = await tabNotes.of(tabId).read();
  return entry && entry.documentId === (await documentIn(tabId)) ? entry.notes : {};
}

export async function changeNotes(tabId: number, change: (notes: Notes) => Notes): Promise<void> {
  await navigator.locks.request('tab-notes', async (): Promise<void> => {
    const [notes, documentId] = await Promise.all([notesOf(tabId), documentIn(tabId)]);
    if (!documentId) return;
    const entry = { documentId, notes: { ...notes, ...change(notes) } };
    await tabNotes.of(tabId).write(entry);
  });
}

export async function notedTabs(): Promise<number[]> {
  return tabNotes.storedAmong((await browser.tabs.query({})).flatMap(({ id }) => id ?? []));
}

export function dropNotes(tabId: number): Promise<void> {
  return tabNotes.of(tabId).remove();
}

export function watchNotes(listener: () => void): () => void {
  return tabNotes.watch(listener);
}
