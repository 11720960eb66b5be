import { type Choices, choicesFor, holdsTrace, traceOf } from '../../lib/background/context/choosing';
import { noteInserted } from '../../lib/background/context/inserted';
import type { Feedback } from '../../lib/memory/context/draft';
import type { Item } from '../../lib/memory/context/item';
import type { Rules } from '../../lib/memory/sharing/policy';
import type { Offer } from '../../lib/protocol/drafts';
import { openPassage } from '../recall/card-actions';
import { engine } from '../state/engine';
import { insertItems } from '../state/inserting';
import { suggestAgain, updateNotes } from '../state/offer';
import { settings } from '../state/settings';
import { tell } from '../state/toasts';
import { view } from '../state/view';

function choose({ box }: Offer, change: (choices: Choices) => Partial<Choices>): Promise<void> {
  return updateNotes((notes) => {
    const choices = choicesFor(box.destination, notes.choices);
    return { choices: { ...choices, ...change(choices) } };
  });
}

async function teach({ suggestions }: Offer, key: string, action: Feedback['action']): Promise<void> {
  if (suggestions) await engine.feedback(suggestions.id, [{ key, action }]);
}

export async function setTicked(offer: Offer, key: string, isTicked: boolean): Promise<void> {
  await choose(offer, ({ unticked }) => ({
    unticked: isTicked ? unticked.filter((each) => each !== key) : [...unticked, key],
  }));
  if (!isTicked) await teach(offer, key, 'unticked');
}

export async function markUnhelpful(offer: Offer, key: string): Promise<void> {
  await choose(offer, ({ unticked }) => ({ unticked: [...unticked, key] }));
  tell('Left out. Throughline will suggest less like it.');
  await teach(offer, key, 'unhelpful');
}

export function editItem(offer: Offer, key: string, text: string): Promise<void> {
  return choose(offer, ({ edits }) => ({ edits: { ...edits, [key]: text } }));
}

export async function releaseItem(offer: Offer, key: string): Promise<void> {
  await choose(offer, ({ released }) => ({ released: [...released, key] }));
  // The badge counts what is withheld.
  suggestAgain();
}

/** What is private joins no other way in, so the click that releases it also inserts it. A site's first use is still asked about. */
export function insertPrivate({ box }: Offer, item: Item, rules: Rules | undefined): Promise<void> {
  const anyway = rules && Object.hasOwn(rules.grants, box.destination) ? [item.key] : [];
  return insertItems(box, { items: [item], place: 'end', clicked: [item.key], anyway });
}

export async function openItem(offer: Offer, { key, quote }: Item): Promise<void> {
  if (quote) await openPassage(quote.card, quote.match);
  else view.value = 'Me';
  await teach(offer, key, 'opened');
}

export const isInDraft = ({ draft }: Offer, item: Item): boolean => holdsTrace(draft.text, traceOf(item));

/** `replaces`: earlier suggestions are in the box. Any other block there is the user's own choice, and stays. */
export async function insertTicked(offer: Offer, items: Item[], choices: Choices, replaces: boolean): Promise<void> {
  const { box, suggestions } = offer;
  const going = replaces ? items : items.filter((item) => !isInDraft(offer, item));
  if (!suggestions || going.length === 0) return tell('Your message holds all of this already.');
  await insertItems(box, {
    items: going,
    place: replaces ? 'context' : 'end',
    anyway: choices.released,
    onInserted: (sent) => noteInserted(engine, box.tabId, suggestions.id, sent),
  });
}

export async function introduce(offer: Offer): Promise<void> {
  const { box } = offer;
  const { items } = await engine.introduction({ destination: box.destination, budget: settings.value.contextBudget });
  if (items.length === 0) return tell('Throughline knows nothing about you yet. Add and pin facts under Me.');
  const fresh = items.filter((item) => !isInDraft(offer, item));
  if (fresh.length === 0) return tell('Your message holds all of this already.');
  await insertItems(box, { items: fresh, place: 'end' });
}
