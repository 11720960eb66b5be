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
import { follow } from './follow';
import { watchGraph } from './graph';
import { watchSharing } from './sharing';

type SuggestionsState = { tabId: number; tab?: TabSuggestions; notes: SuggestionNotes };

const current = signal<SuggestionsState | undefined>();
let afresh = false;
let storing: Promise<unknown> = Promise.resolve();

/** The tab beside the panel. Its `tab` has the draft, the chat's last turns and the suggestions. */
export const suggestionsState: ReadonlySignal<SuggestionsState | undefined> = current;

/** Notes from before the user's last change would undo it on the screen. */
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

const follower = follow(load, ({ value }) => {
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

/** Shows at once, before it is stored. */
export async function updateNotes(change: (notes: SuggestionNotes) => SuggestionNotes): Promise<void> {
  const shown = current.value;
  if (!shown) return;
  current.value = { ...shown, notes: { ...shown.notes, ...change(shown.notes) } };
  const stored = changeSuggestionNotes(shown.tabId, change);
  storing = Promise.allSettled([stored]);
  await stored;
}
