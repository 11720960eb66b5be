import { type ReadonlySignal, signal } from '@preact/signals';
import { channels } from '../../lib/platform/channels';
import type { TabSuggestions } from '../../lib/protocol/drafts';
import { send } from '../../lib/protocol/send';
import {
  changeSuggestionNotes,
  type SuggestionNotes,
  suggestionNotesOf,
  watchSuggestionNotes,
} from '../../lib/protocol/session/suggestion-notes';
import { activeTabId, watchTabs } from './active-tab';
import { followLatest } from './follow-latest';
import { watchGraph } from './graph';
import { watchSharing } from './sharing';

type SuggestionsState = { tabId: number; tab?: TabSuggestions; notes: SuggestionNotes };

const current = signal<SuggestionsState | undefined>();
let afresh = false;
let storing: Promise<unknown> = Promise.resolve();

/** The suggestions for the tab beside the panel. `tab` has its draft, the chat's last turns and the items. */
export const suggestionsState: ReadonlySignal<SuggestionsState | undefined> = current;

/** Reads the notes once all writes have finished. Older ones would undo the user's last change on the screen. */
async function storedNotes(tabId: number): Promise<SuggestionNotes> {
  const last = storing;
  await last;
  const notes = await suggestionNotesOf(tabId);
  return last === storing ? notes : storedNotes(tabId);
}

async function load(): Promise<SuggestionsState> {
  const tabId = await activeTabId();
  const request = { tabId, afresh };
  afresh = false;
  return { tabId, tab: await send('tabSuggestions', request), notes: await storedNotes(tabId) };
}

const follower = followLatest(load, ({ value }) => {
  current.value = value;
});

export function suggestAgain(): void {
  afresh = true;
  follower.refresh();
}

/** Keeps `suggestionsState` up to date until the returned function is called. */
export function followSuggestions(): () => void {
  const changes = new BroadcastChannel(channels.suggestions);
  changes.onmessage = follower.refresh;
  const stops = [
    watchTabs(follower.refresh),
    watchSuggestionNotes(follower.refresh),
    watchGraph(suggestAgain),
    watchSharing(suggestAgain),
    follower.stop,
    (): void => changes.close(),
  ];
  follower.ask(undefined);
  return () => {
    for (const stop of stops) stop();
  };
}

/** Changes the notes on the screen at once, and then stores them. */
export async function updateNotes(change: (notes: SuggestionNotes) => SuggestionNotes): Promise<void> {
  const shown = current.value;
  if (!shown) return;
  current.value = { ...shown, notes: { ...shown.notes, ...change(shown.notes) } };
  const stored = changeSuggestionNotes(shown.tabId, change);
  storing = Promise.allSettled([stored]);
  await stored;
}
