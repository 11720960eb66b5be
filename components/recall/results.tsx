import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Chip, Query } from '../../lib/protocol/engine/types';
import { Summaries } from '../digest/summary';
import { Button } from '../parts/button';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { insertBest } from '../state/card-actions';
import { counted } from '../wording/phrases';
import { CardView } from './card';
import { Chips } from './chips';
import { cardsOf, isBlank, type Listing } from './listing';
import { RelatedSubjects } from './related-subjects';
import { useListing } from './use-listing';
import { useSteadyListing } from './use-steady-listing';

function Nothing({ query }: { query: Query }): JSX.Element {
  if (query.filters) return <Empty title="Nothing found">Nothing fits these filters. Try wider ones.</Empty>;
  if (query.text) return <Empty title="Nothing found">Try other words, or describe what it was about.</Empty>;
  return (
    <Empty title="Nothing remembered yet">
      Read a page for a few seconds, chat with an assistant, or write a note. It will appear here.
    </Empty>
  );
}

function Groups({ listing: { query, groups }, final }: { listing: Listing; final: boolean }): JSX.Element {
  const filled = groups.filter(({ cards }) => cards.length > 0);
  // A quick search that found nothing may not have waited for the model.
  if (filled.length === 0) return final ? <Nothing query={query} /> : <Loading />;
  // One flat list, so that a card keeps its element, and the focus, when pinning moves it to another group.
  return (
    <>
      {filled.flatMap(({ heading, cards }) => [
        <h2 key={heading} class="group">
          {heading}
        </h2>,
        ...cards.map((card) => <CardView key={card.sourceId} card={card} />),
      ])}
    </>
  );
}

type ResultsProps = { query: Query; complete: boolean; onRemoveChip(chip: Chip): void };

export function Results({ query, complete, onRemoveChip }: ResultsProps): JSX.Element {
  const { listing, final, failure, refresh } = useListing(query, complete);
  const list = useRef<HTMLDivElement>(null);
  const { shown, held, release } = useSteadyListing(listing, list);
  const answered = shown?.query;
  useEffect(() => {
    if (answered) list.current?.closest('main')?.scrollTo(0, 0);
  }, [answered]);
  return (
    <div class={answered === query ? 'results' : 'results stale'} ref={list} aria-busy={!final}>
      <p class="unseen" role="status">
        {final && shown && !isBlank(query) && counted(cardsOf(shown).length, 'result')}
      </p>
      <div class="update">
        {held && (
          <Button look="primary" onPress={release}>
            Update results
          </Button>
        )}
      </div>
      {shown && shown.chips.length > 0 && <Chips chips={shown.chips} onRemove={onRemoveChip} />}
      {shown?.summaries && !failure && <Summaries summaries={shown.summaries} />}
      {shown && !failure && <Groups listing={shown} final={final} />}
      {shown?.related?.[0] && !failure && <RelatedSubjects subjects={shown.related} />}
      {shown?.query.text && !failure && cardsOf(shown).length > 1 && (
        <p class="insert-best">
          <Button look="tinted" onPress={() => insertBest(shown.query)}>
            Add the best of these to the text box
          </Button>
        </p>
      )}
      {failure && <LoadFailure reason={failure} onRetry={refresh} />}
      {!shown && !failure && <Loading />}
    </div>
  );
}
