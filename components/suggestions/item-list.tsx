import type { JSX } from 'preact';
import type { SharingRules } from '../../lib/core/sharing/policy';
import type { TabSuggestions } from '../../lib/protocol/drafts';
import { asEdited, isInsertable, type SuggestionChoices } from '../../lib/protocol/session/suggestion-choices';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';
import { suggestAgain } from '../state/tab-suggestions';
import { InsertableItem, WithheldItem } from './item';

function NoItems({ tab: { failure, suggestions, isPending } }: { tab: TabSuggestions }): JSX.Element {
  if (failure) return <LoadFailure reason={failure} onRetry={suggestAgain} />;
  if (suggestions) return <Empty title="Nothing to add">Your memory holds nothing that this message needs.</Empty>;
  if (isPending) return <Loading />;
  return (
    <Empty title="Start typing in the chat">
      What would help the assistant appears here. The site sees none of it until you insert it.
    </Empty>
  );
}

export function ItemList({
  tab,
  choices,
  rules,
}: {
  tab: TabSuggestions;
  choices: SuggestionChoices;
  rules?: SharingRules;
}): JSX.Element {
  const { value: facts } = useLive(undefined, () => engine.profile.facts(), watchGraph);
  const items = (tab.suggestions?.items ?? []).map((item) => asEdited(item, choices));
  if (items.length === 0) return <NoItems tab={tab} />;
  // What is withheld comes first, or a long list would hide it. It keeps its place when it is released.
  const ordered = items.toSorted((a, b) => Number(!a.withheld) - Number(!b.withheld));
  return (
    <>
      <h2 class="group">For your message to {tab.box.destination}</h2>
      {ordered.map((item) => {
        const shared = { tab, item, fact: facts?.find(({ id }) => id === item.factId) };
        return item.withheld && !isInsertable(item, choices) ? (
          <WithheldItem key={item.key} {...shared} withheld={item.withheld} rules={rules} />
        ) : (
          <InsertableItem key={item.key} {...shared} isTicked={!choices.unticked.includes(item.key)} />
        );
      })}
    </>
  );
}
