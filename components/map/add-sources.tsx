import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../lib/core/card';
import { Button } from '../parts/button';
import { LoadFailure, Loading } from '../parts/messages';
import { SourceLine, TitledList } from '../parts/quotes';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { SearchBox } from './search-box';

async function candidates(text: string, topic: number): Promise<Card[]> {
  const cards = text
    ? (await engine.recall.search({ text, quick: true })).cards
    : (await engine.sources.recent()).latest;
  const members = await engine.graph.inTopic(
    topic,
    cards.map(({ sourceId }) => sourceId),
  );
  return cards.filter(({ sourceId }) => !members.includes(sourceId));
}

export function AddSources({ topic }: { topic: number }): JSX.Element {
  const [typed, type] = useState('');
  const { value: cards, failure, refresh } = useLive(typed.trim(), (text) => candidates(text, topic), watchSources);
  return (
    <>
      <SearchBox label="Find a source to add" value={typed} onType={type} />
      {failure && <LoadFailure reason={failure} onRetry={refresh} />}
      {!cards && !failure && <Loading />}
      {cards?.length === 0 && <p class="empty muted">Nothing else fits.</p>}
      <TitledList title="Not in this topic">
        {(cards ?? []).map((card) => (
          <SourceLine key={card.sourceId} card={card}>
            <Button look="tinted" onPress={() => engine.graph.setInTopic(topic, card.sourceId, true)}>
              Add
            </Button>
          </SourceLine>
        ))}
      </TitledList>
    </>
  );
}
