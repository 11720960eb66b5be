import { browser } from 'wxt/browser';
import { browserSettingsById } from '../../platform/browser-setting';
import type { TextBox } from '../drafts';
import type { SuggestionChoices, SuggestionTally } from './suggestion-choices';
import { documentIn } from './tab-outcomes';

/** What the background and the panel share about a tab's suggestions. It holds no word of a draft. */
export type SuggestionNotes = {
  choices?: SuggestionChoices;
  project?: number;
  tally?: SuggestionTally;
  /** The box in which the shortcut was last used, and the address that its tab had. */
  asked?: { box: TextBox; address: string };
  /** Why the shortcut added nothing. */
  problem?: string;
  /** The suggestions that were inserted into the message being written at `address`: the `traceOf` each, by key. */
  inserted?: { suggestionsId: string; address: string; traces: Record<string, string> };
};

type Entry = { documentId?: string; notes: SuggestionNotes };

const tabNotes = browserSettingsById<number, Entry | undefined>('session', 'context', undefined);

/** The tab's notes. They are dropped when it loads another document. */
export async function suggestionNotesOf(tabId: number): Promise<SuggestionNotes> {
  const entry = await tabNotes.of(tabId).read();
  return entry && entry.documentId === (await documentIn(tabId)) ? entry.notes : {};
}

export async function changeSuggestionNotes(
  tabId: number,
  change: (notes: SuggestionNotes) => SuggestionNotes,
): Promise<void> {
  await navigator.locks.request('tab-notes', async (): Promise<void> => {
    const [notes, documentId] = await Promise.all([suggestionNotesOf(tabId), documentIn(tabId)]);
    if (!documentId) return;
    const entry = { documentId, notes: { ...notes, ...change(notes) } };
    await tabNotes.of(tabId).write(entry);
  });
}

export async function tabsWithSuggestionNotes(): Promise<number[]> {
  return tabNotes.storedAmong((await browser.tabs.query({})).flatMap(({ id }) => id ?? []));
}

export function dropSuggestionNotes(tabId: number): Promise<void> {
  return tabNotes.of(tabId).remove();
}

export function watchSuggestionNotes(listener: () => void): () => void {
  return tabNotes.watch(listener);
}
