import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MapNode, SharedSubject } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { Quote, quotesOf, SourceLine, TitledList } from '../parts/quotes';
import { engine } from '../state/engine';
import { showToast } from '../state/toasts';
import { showOnMap } from '../state/view';
import { datesOf } from '../wording/dates';
import { moods, nodeKinds, relationOf } from '../wording/graph';
import { counted } from '../wording/phrases';
import { FoundNodes } from './finder';
import { SearchBox } from './search-box';
import { useDetails } from './use-details';

function Merge({ id, name, onDone }: { id: number; name: string; onDone(): void }): JSX.Element {
  const [typed, type] = useState('');
  async function merge(other: MapNode): Promise<void> {
    await engine.graph.mergeSubjects(other.id, id);
    showToast(`“${other.name}” is now another name for “${name}”.`);
    onDone();
  }
  return (
    <div>
      <SearchBox label="Find its other name" value={typed} onType={type} />
      {typed.trim() && (
        <FoundNodes typed={typed} includes={(node) => node.type === 'subject' && node.id !== id} onPick={merge} />
      )}
    </div>
  );
}

function neighbourItem({ id, name, sources, first, last }: SharedSubject): JSX.Element {
  return (
    <li key={id} class="row">
      <button type="button" class="link grow one-line" dir="auto" onClick={() => showOnMap({ type: 'subject', id })}>
        {name}
      </button>
      <span class="facts">
        {sources}× · {datesOf({ from: first, to: last + 1 })}
      </span>
    </li>
  );
}

export function SubjectPage({ id }: { id: number }): JSX.Element {
  const { details, standIn, more } = useDetails((listed) => engine.graph.subject(id, listed));
  const [isMerging, setMerging] = useState(false);
  if (!details) return standIn;
  const { name, kind, sources, links, otherNames, feelings, claims, neighbours, latest } = details;
  const ties = links
    .filter(({ to }) => to.id === details.id)
    .map((link) => `Your ${link.from ? `${link.from.name}’s ` : ''}${relationOf(link)}`);
  return (
    <>
      <div class="row">
        <div class="grow">
          <h2 dir="auto">{name}</h2>
          <p class="facts">
            {[nodeKinds[kind], counted(sources, 'source'), ...new Set(ties)].map((fact) => (
              <span key={fact}>{fact}</span>
            ))}
          </p>
        </div>
        <Button look="outlined" onPress={() => setMerging(!isMerging)}>
          {isMerging ? 'Cancel' : 'Merge'}
        </Button>
      </div>
      {isMerging && <Merge id={details.id} name={name} onDone={() => setMerging(false)} />}
      <TitledList title="Also called">
        {otherNames.map((other) => (
          <li key={other.id} class="row">
            <span class="grow" dir="auto">
              {other.name}
            </span>
            <Button onPress={() => engine.graph.splitSubject(other.id)}>Split off</Button>
          </li>
        ))}
      </TitledList>
      <TitledList title="How you felt">
        {feelings.map(({ mood, said }) => (
          <Quote key={said.sourceId} card={said}>
            <b>{moods[mood]}</b>
          </Quote>
        ))}
      </TitledList>
      <TitledList title="Memories">
        {latest.map((card) => (
          <SourceLine key={card.sourceId} card={card} />
        ))}
      </TitledList>
      {more}
      <TitledList title="What your sources say">{quotesOf(claims)}</TitledList>
      <TitledList title="Comes up with">{neighbours.map(neighbourItem)}</TitledList>
    </>
  );
}
