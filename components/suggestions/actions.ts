import type { Item } from '../../lib/core/item';
import type { SharingRules } from '../../lib/core/sharing/policy';
import type { Feedback } from '../../lib/core/suggestions/suggestion';
import type { TabSuggestions } from '../../lib/protocol/drafts';
import { choicesFor, holdsTrace, type SuggestionChoices, traceOf } from '../../lib/protocol/session/suggestion-choices';
import { noteInserted } from '../../lib/protocol/session/suggestion-feedback';
import { openPassage } from '../state/card-actions';
import { engine } from '../state/engine';
import { insertItems } from '../state/inserting';
import { settings } from '../state/settings';
import { suggestAgain, updateNotes } from '../state/tab-suggestions';
import { showToast } from '../state/toasts';
import { view } from '../state/view';

function choose(
  { box }: TabSuggestions,
  change: (choices: SuggestionChoices) => Partial<SuggestionChoices>,
): Promise<void> {
  return updateNotes((notes) => {
    const choices = choicesFor(box.destination, notes.choices);
    return { choices: { ...choices, ...change(choices) } };
  });
}

async function sendFeedback({ suggestions }: TabSuggestions, key: string, action: Feedback['action']): Promise<void> {
  if (suggestions) await engine.suggestions.feedback(suggestions.id, [{ key, action }]);
}

export async function setTicked(tab: TabSuggestions, key: string, isTicked: boolean): Promise<void> {
  await choose(tab, ({ unticked }) => ({
    unticked: isTicked ? unticked.filter((each) => each !== key) : [...unticked, key],
  }));
  if (!isTicked) await sendFeedback(tab, key, 'unticked');
}

export async function markUnhelpful(tab: TabSuggestions, key: string): Promise<void> {
  await choose(tab, ({ unticked }) => ({ unticked: [...unticked, key] }));
  showToast('Left out. Throughline will suggest less like it.');
  await sendFeedback(tab, key, 'unhelpful');
}

export function editItem(tab: TabSuggestions, key: string, text: string): Promise<void> {
  return choose(tab, ({ edits }) => ({ edits: { ...edits, [key]: text } }));
}

export async function releaseItem(tab: TabSuggestions, key: string): Promise<void> {
  await choose(tab, ({ released }) => ({ released: [...released, key] }));
  // The badge counts what is withheld.
  suggestAgain();
}

/**
 * Releases and inserts a private item in one click, since no other way of inserting includes it. A site without a grant
 * still gets the first-use question.
 */
export function insertPrivate({ box }: TabSuggestions, item: Item, rules: SharingRules | undefined): Promise<void> {
  const anyway = rules && Object.hasOwn(rules.grants, box.destination) ? [item.key] : [];
  return insertItems(box, { items: [item], place: 'end', clicked: [item.key], anyway });
}

export async function openItem(tab: TabSuggestions, { key, quote }: Item): Promise<void> {
  if (quote) await openPassage(quote.card, quote.match);
  else view.value = 'Me';
  await sendFeedback(tab, key, 'opened');
}

export const isInDraft = ({ draft }: TabSuggestions, item: Item): boolean => holdsTrace(draft.text, traceOf(item));

/**
 * Inserts the ticked items. With `replaces`, they take the place of the suggestions that were inserted before.
 * Otherwise they are appended.
 */
export async function insertTicked(
  tab: TabSuggestions,
  items: Item[],
  choices: SuggestionChoices,
  replaces: boolean,
): Promise<void> {
  const { box, suggestions } = tab;
  const going = replaces ? items : items.filter((item) => !isInDraft(tab, item));
  if (!suggestions || going.length === 0) return showToast('Your message holds all of this already.');
  await insertItems(box, {
    items: going,
    place: replaces ? 'block' : 'end',
    anyway: choices.released,
    onInserted: (sent) => noteInserted(engine, box.tabId, suggestions.id, sent),
  });
}

export async function introduce(tab: TabSuggestions): Promise<void> {
  const { box } = tab;
  const { items } = await engine.suggestions.introduction({
    destination: box.destination,
    budget: settings.value.contextBudget,
  });
  if (items.length === 0) return showToast('Throughline knows nothing about you yet. Add and pin facts under Me.');
  const fresh = items.filter((item) => !isInDraft(tab, item));
  if (fresh.length === 0) return showToast('Your message holds all of this already.');
  await insertItems(box, { items: fresh, place: 'end' });
}
