import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { blockOf } from '../../lib/core/suggestions/block';
import { holdsBlock } from '../../lib/core/suggestions/block-marks';
import type { TabSuggestions } from '../../lib/protocol/drafts';
import {
  choicesFor,
  isInsertable,
  type SuggestionChoices,
  tickedSuggestions,
} from '../../lib/protocol/session/suggestion-choices';
import type { SuggestionNotes } from '../../lib/protocol/session/suggestion-notes';
import { CheckAnswer } from '../answers/check-answer';
import { Button } from '../parts/button';
import { GrantQuestion } from '../sharing/grant';
import { waitingInsertion } from '../state/inserting';
import { settings } from '../state/settings';
import { useSharingRules } from '../state/sharing';
import { suggestionsState } from '../state/tab-suggestions';
import { showToast } from '../state/toasts';
import { counted } from '../wording/phrases';
import { Rewrite } from '../writer/rewrite';
import { insertTicked, introduce } from './actions';
import { AutomaticSwitch } from './automatic';
import { ContinueElsewhere } from './continue-elsewhere';
import { ItemList } from './item-list';
import { BlockSize, ProjectChoice } from './limits';
import './suggestions.css';
import { dismissProblem } from './tab-notices';

type TabProps = { tab: TabSuggestions; notes: SuggestionNotes };

function InsertBar({ tab, notes, choices }: TabProps & { choices: SuggestionChoices }): JSX.Element {
  const items = tickedSuggestions(tab.suggestions?.items ?? [], choices);
  const { length } = blockOf(items);
  const replaces = notes.inserted !== undefined && holdsBlock(tab.draft.text);
  async function insert(): Promise<void> {
    if (length > settings.value.contextBudget)
      showToast('This is over your limit. Untick something, or raise the limit.');
    else await insertTicked(tab, items, choices, replaces);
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

function ChatTools({ tab }: { tab: TabSuggestions }): JSX.Element {
  const showsBrief = useSignal(false);
  const toggle = (): void => {
    showsBrief.value = !showsBrief.value;
  };
  const { tabId, destination, ofChat } = tab.box;
  return (
    <>
      <div class="row wrap">
        <Button look="outlined" onPress={() => introduce(tab)}>
          Introduce me
        </Button>
        {ofChat && (
          <button type="button" class="button outlined" aria-expanded={showsBrief.value} onClick={toggle}>
            Continue elsewhere
          </button>
        )}
      </div>
      {ofChat && showsBrief.value && <ContinueElsewhere tabId={tabId} />}
      {ofChat && <AutomaticSwitch site={destination} />}
    </>
  );
}

function TabSuggestionsView({ tab, notes }: TabProps): JSX.Element {
  const { value: rules } = useSharingRules();
  const { destination } = tab.box;
  const choices = choicesFor(destination, notes.choices);
  const items = tab.suggestions?.items ?? [];
  const insertable = items.filter((item) => isInsertable(item, choices)).length;
  const isFirstUse = items.length > 0 || settings.value.automatic.includes(destination);
  const asks = isFirstUse && rules && !Object.hasOwn(rules.grants, destination) && !waitingInsertion.value;
  return (
    <>
      <header>
        <InsertBar tab={tab} notes={notes} choices={choices} />
        <ProjectChoice project={notes.project} />
      </header>
      <main>
        <div class="suggestions" aria-busy={tab.isPending}>
          <p class="unseen" role="status">
            {tab.suggestions && `${counted(insertable, 'suggestion')}, ${items.length - insertable} withheld`}
          </p>
          {asks && <GrantQuestion destination={destination} onDone={dismissProblem} />}
          <ItemList tab={tab} choices={choices} rules={rules} />
          <Rewrite tab={tab} items={tickedSuggestions(items, choices)} released={choices.released} />
          <CheckAnswer tab={tab} />
          <ChatTools tab={tab} />
        </div>
      </main>
    </>
  );
}

export function SuggestionsView(): JSX.Element | null {
  const { tab, notes = {} } = suggestionsState.value ?? {};
  return tab ? <TabSuggestionsView key={tab.box.documentId} tab={tab} notes={notes} /> : null;
}
