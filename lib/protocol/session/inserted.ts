import { browser } from 'wxt/browser';
import type { Item } from '../../core/item';
import type { Feedback } from '../../core/suggestions/suggestion';
import type { Engine } from '../engine/types';
import { holdsTrace, traceOf } from './suggestion-choices';
import { changeNotes, notesOf } from './suggestion-notes';

type Learner = Pick<Engine, 'suggestions'>;

/** The user has put these suggestions into the tab's message. One that was in it before is not counted again. */
export async function noteInserted(engine: Learner, tabId: number, suggestionsId: string, sent: Item[]): Promise<void> {
  const [{ url: address = '' }, { inserted }] = await Promise.all([browser.tabs.get(tabId), notesOf(tabId)]);
  const traces = Object.fromEntries(sent.map((item) => [item.key, traceOf(item)]));
  await changeNotes(tabId, () => ({ inserted: { suggestionsId, address, traces }, problem: undefined }));
  const fresh = sent.filter(({ key }) => !(inserted?.address === address && key in inserted.traces));
  await engine.suggestions.feedback(
    suggestionsId,
    fresh.map(({ key }) => ({ key, action: 'inserted' })),
  );
}

/** A message has gone out as `text`. The choices that were made for it end here. */
export async function noteSent(engine: Learner, tabId: number, readAt: string, text: string): Promise<void> {
  const { inserted, choices, asked, problem } = await notesOf(tabId);
  if (!inserted && !choices && !asked && !problem) return;
  await changeNotes(tabId, () => ({ inserted: undefined, choices: undefined, asked: undefined, problem: undefined }));
  if (inserted?.address !== readAt) return;
  const removed = Object.entries(inserted.traces).filter(([, trace]) => !holdsTrace(text, trace));
  const feedback = removed.map(([key]): Feedback => ({ key, action: 'removed' }));
  if (feedback.length > 0) await engine.suggestions.feedback(inserted.suggestionsId, feedback);
}
