import { browser } from 'wxt/browser';
import type { Destination } from '../../core/sharing/policy';
import type { Suggestion } from '../../core/suggestions/suggestion';
import { releaseAndWrite } from '../../protocol/engine/release-and-write';
import { choicesFor, tickedSuggestions, withinBudget } from '../../protocol/session/suggestion-choices';
import { noteInserted } from '../../protocol/session/suggestion-feedback';
import { changeSuggestionNotes, suggestionNotesOf } from '../../protocol/session/suggestion-notes';
import { readSettings } from '../../protocol/settings/settings';
import { showResult } from '../badge';
import { engine } from '../engine';
import { findTextBox, insertText } from '../insert-text';
import { readDraft, rereadDraft, suggesterFor } from './tab-suggestions';

function whyNothing(found: Suggestion[], destination: Destination, draft: string): string {
  if (found.length === 0) return draft ? 'Nothing in your memory fits this draft.' : 'Type your message first.';
  if (found.some(({ withheld }) => withheld?.reason === 'unasked'))
    return `Choose in the side panel what ${destination} may receive.`;
  return found.every(({ withheld }) => withheld)
    ? `All that fits is withheld from ${destination}.`
    : 'No suggestion is ticked in the side panel.';
}

/** Throws a sentence that says why nothing went in. */
async function insertBestSuggestions(tabId: number, frameId: number | undefined): Promise<void> {
  const { agreed, contextBudget } = await readSettings();
  if (!agreed) throw new Error('Agree on the welcome page first.');
  const { box, reason } = await findTextBox({ tabId, frameId });
  if (!box) throw new Error(reason);
  const [draft, { url: address = '' }] = await Promise.all([readDraft(box), browser.tabs.get(tabId)]);
  if (!draft) throw new Error('The text box is gone. Click in one and try again.');
  const { destination } = box;
  const suggester = suggesterFor(box);
  const asking = suggester.ask(draft);
  await changeSuggestionNotes(tabId, () => ({ asked: { box, address }, problem: undefined }));
  const suggestions = await asking;
  if (!suggestions) throw new Error(suggester.failure ?? 'The draft was cleared meanwhile.');

  const choices = choicesFor(destination, (await suggestionNotesOf(tabId)).choices);
  const items = withinBudget(tickedSuggestions(suggestions.items, choices), contextBudget);
  const { sent, result } = await releaseAndWrite(
    engine,
    { destination, way: 'shortcut', items, anyway: choices.released },
    (text) => insertText({ box, text, place: 'block' }),
  );
  if (!result) throw new Error(whyNothing(suggestions.items, destination, draft.text));
  if (!result.inserted) throw new Error(result.reason);
  await Promise.all([noteInserted(engine, tabId, suggestions.id, sent), rereadDraft(box)]);
}

/**
 * For the shortcut and the menu: inserts the best suggestions into the box that has the caret, replacing any block in
 * it. Works during a pause too.
 */
export async function insertSuggestions(tabId: number, frameId?: number): Promise<void> {
  await navigator.locks.request(`insert-suggestions:${tabId}`, async (): Promise<void> => {
    try {
      await insertBestSuggestions(tabId, frameId);
    } catch (error) {
      const problem = `No context was added. ${(error as Error).message}`;
      await Promise.all([showResult(false, problem), changeSuggestionNotes(tabId, () => ({ problem }))]);
    }
  });
}
