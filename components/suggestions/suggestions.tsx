import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { blockOf } from '../../lib/core/suggestions/block';
import { holdsBlock } from '../../lib/core/suggestions/block-marks';
import type { TabSuggestions } from '../../lib/protocol/drafts';
import { type Choices, choicesFor, isOffered, ticked } from '../../lib/protocol/session/suggestion-choices';
import type { Notes } from '../../lib/protocol/session/suggestion-notes';
import { CheckAnswer } from '../answers/check-answer';
import { Button } from '../parts/button';
import { GrantQuestion } from '../sharing/grant';
import { waiting } from '../state/inserting';
import { settings } from '../state/settings';
import { useSharingRules } from '../state/sharing';
import { tabContext } from '../state/tab-suggestions';
import { tell } from '../state/toasts';
import { counted } from '../wording/phrases';
import { Rewrite } from '../writer/rewrite';
import { insertTicked, introduce } from './actions';
import { AutomaticSwitch } from './automatic';
import { Elsewhere } from './elsewhere';
import { ItemList } from './item-list';
import { BlockSize, ProjectChoice } from './limits';
import './suggestions.css';
import { dismissProblem } from './tab-notices';

type OfferProps = { offer: TabSuggestions; notes: Notes };

function InsertBar({ offer, notes, choices }: OfferProps & { choices: Choices }): JSX.Element {
  const items = ticked(offer.suggestions?.items ?? [], choices);
  const { length } = blockOf(items);
  const replaces = notes.inserted !== undefined && holdsBlock(offer.draft.text);
  async function insert(): Promise<void> {
    if (length > settings.value.contextBudget) tell('This is over your limit. Untick something, or raise the limit.');
    else await insertTicked(offer, items, choices, replaces);
  }
  return (
    <div class="row insert-bar">
      <BlockSize length={length} />
      {items.length > 0 && (
        <Button look="primary" onPress={insert}>
          {replaces ? 'Replace' : 'Insert'}
        </Button>
      )}
    </div>
  );
}

function ChatTools({ offer }: { offer: TabSuggestions }): JSX.Element {
  const showsBrief = useSignal(false);
  const toggle = (): void => {
    showsBrief.value = !showsBrief.value;
  };
  const { tabId, destination, ofChat } = offer.box;
  return (
    <>
      <div class="row wrap">
        <Button look="outlined" onPress={() => introduce(offer)}>
          Introduce me
        </Button>
        {ofChat && (
          <button type="button" class="button outlined" aria-expanded={showsBrief.value} onClick={toggle}>
            Continue elsewhere
          </button>
        )}
      </div>
      {ofChat && showsBrief.value && <Elsewhere tabId={tabId} />}
      {ofChat && <AutomaticSwitch site={destination} />}
    </>
  );
}

function OfferView({ offer, notes }: OfferProps): JSX.Element {
  const { value: rules } = useSharingRules();
  const { destination } = offer.box;
  const choices = choicesFor(destination, notes.choices);
  const items = offer.suggestions?.items ?? [];
  const offered = items.filter((item) => isOffered(item, choices)).length;
  const isFirstUse = items.length > 0 || settings.value.automatic.includes(destination);
  const asks = isFirstUse && rules && !Object.hasOwn(rules.grants, destination) && !waiting.value;
  return (
    <>
      <header>
        <InsertBar offer={offer} notes={notes} choices={choices} />
        <ProjectChoice project={notes.project} />
      </header>
      <main>
        <div class="suggestions" aria-busy={offer.isPending}>
          <p class="unseen" role="status">
            {offer.suggestions && `${counted(offered, 'suggestion')}, ${items.length - offered} withheld`}
          </p>
          {asks && <GrantQuestion destination={destination} onDone={dismissProblem} />}
          <ItemList offer={offer} choices={choices} rules={rules} />
          <Rewrite offer={offer} items={ticked(items, choices)} released={choices.released} />
          <CheckAnswer offer={offer} />
          <ChatTools offer={offer} />
        </div>
      </main>
    </>
  );
}

export function SuggestionsView(): JSX.Element | null {
  const { offer, notes = {} } = tabContext.value ?? {};
  return offer ? <OfferView key={offer.box.documentId} offer={offer} notes={notes} /> : null;
}
