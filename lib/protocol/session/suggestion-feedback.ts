import { browser } from 'wxt/browser';
import type { Item } from '../../core/item';
import type { Feedback } from '../../core/suggestions/suggestion';
import type { Engine } from '../engine/types';
import { holdsTrace, traceOf } from './suggestion-choices';
import { changeSuggestionNotes, suggestionNotesOf } from './suggestion-notes';

type Learner = Pick<Engine, 'suggestions'>;

/** Records that the user inserted these suggestions, and trains on those that were not in the message before. */
export async function noteInserted(engine: Learner, tabId: number, suggestionsId: string, sent: Item[]): Promise<void> {
  const [{ url: address = '' }, { inserted }] = await Promise.all([browser.tabs.get(tabId), suggestionNotesOf(tabId)]);
  const traces = Object.fromEntries(sent.map((item) => [item.key, traceOf(item)]));
  await changeSuggestionNotes(tabId, () => ({ inserted: { suggestionsId, address, traces }, problem: undefined }));
  const fresh = sent.filter(({ key }) => !(inserted?.address === address && key in inserted.traces));
  await engine.suggestions.feedback(
    suggestionsId,
    fresh.map(({ key }) => ({ key, action: 'inserted' })),
  );
}

/**
 * Call when a message was sent as `text`. Trains on the inserted suggestions that the user deleted from it, and clears
 * the tab's choices.
 */
export async function noteSent(engine: Learner, tabId: number, readAt: string, text: string): Promise<void> {
  const { inserted, choices, asked, problem } = await suggestionNotesOf(tabId);
  if (!inserted && !choices && !asked && !problem) return;
  await changeSuggestionNotes(tabId, () => ({
    inserted: undefined,
    choices: undefined,
    asked: undefined,
    problem: undefined,
  }));
  if (inserted?.address !== readAt) return;
  const removed = Object.entries(inserted.traces).filter(([, trace]) => !holdsTrace(text, trace));
  const feedback = removed.map(([key]): Feedback => ({ key, action: 'removed' }));
  if (feedback.length > 0) await engine.suggestions.feedback(inserted.suggestionsId, feedback);
}
