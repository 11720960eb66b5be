import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { longestTopicName } from '../../lib/core/map-focus';
import type { Topic } from '../../lib/protocol/engine/types';
import { Button, IconButton } from '../parts/button';
import { quotesOf, SourceLine, TitledList } from '../parts/quotes';
import { Results } from '../recall/results';
import { engine } from '../state/engine';
import { attempt, showToast } from '../state/toasts';
import { counted } from '../wording/phrases';
import { AddSources } from './add-sources';
import { copyCitations } from './copy-citations';
import { SearchBox } from './search-box';
import { Month } from './topic-months';
import { useDetails } from './use-details';

async function takeOut(topic: number, sourceId: string): Promise<void> {
  await engine.graph.setInTopic(topic, sourceId, false);
  showToast('Taken out of this topic. It is still remembered.', {
    label: 'Undo',
    subject: sourceId,
    run: () => engine.graph.setInTopic(topic, sourceId, true),
  });
}

function Rename({ topic, onDone }: { topic: Topic; onDone(): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current?.select(), []);
  function save(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    void attempt(() => engine.graph.renameTopic(topic.id, field.current?.value ?? '').then(onDone));
  }
  return (
    <form class="row" onSubmit={save}>
      <input
        ref={field}
        class="field"
        dir="auto"
        aria-label="Name"
        placeholder="Name it after its sources"
        maxLength={longestTopicName}
        defaultValue={topic.name}
      />
      <button type="submit" class="button primary">
        Save
      </button>
      <Button onPress={onDone}>Cancel</Button>
    </form>
  );
}

function Within({ topic, text }: { topic: number; text: string }): JSX.Element {
  const [literal, setLiteral] = useState<string[]>([]);
  const query = useMemo(() => ({ text, literal, filters: { topic } }), [text, literal, topic]);
  return <Results query={query} complete={false} onRemoveChip={({ typed }) => setLiteral([...literal, typed])} />;
}

export function TopicPage({ id }: { id: number }): JSX.Element {
  const { details, standIn, more } = useDetails((listed) => engine.graph.topic(id, listed));
  const [task, setTask] = useState<'rename' | 'add'>();
  const [typed, type] = useState('');
  if (!details) return standIn;
  const { name, isProject, sources, months, claims, latest } = details;
  const contents = (
    <>
      <TitledList title="Memories">
        {latest.map((card) => (
          <SourceLine key={card.sourceId} card={card}>
            <IconButton icon="close" label="Take out of this topic" onPress={() => takeOut(id, card.sourceId)} />
          </SourceLine>
        ))}
      </TitledList>
      {more}
      <TitledList title="Month by month">
        {months.map((month) => (
          <Month key={month.period.from} topic={id} {...month} />
        ))}
      </TitledList>
      <TitledList title="What your sources say">{quotesOf(claims)}</TitledList>
    </>
  );
  return (
    <>
      {task === 'rename' ? (
        <Rename topic={details} onDone={() => setTask(undefined)} />
      ) : (
        <div class="row">
          <div class="grow">
            <h2 dir="auto">{name}</h2>
            <p class="facts">
              <span>{isProject ? 'Project' : 'Topic'}</span>
              <span>{counted(sources, 'source')}</span>
            </p>
          </div>
          <IconButton icon="note" label="Rename" onPress={() => setTask('rename')} />
        </div>
      )}
      <div class="row wrap tools">
        <Button look="outlined" onPress={() => engine.graph.setProject(id, !isProject)}>
          {isProject ? 'End project' : 'Make project'}
        </Button>
        <Button
          look={task === 'add' ? 'primary' : 'outlined'}
          onPress={() => setTask(task === 'add' ? undefined : 'add')}
        >
          {task === 'add' ? 'Done adding' : 'Add sources'}
        </Button>
        <Button look="outlined" onPress={() => copyCitations(id)}>
          Copy citations
        </Button>
      </div>
      {task === 'add' ? (
        <AddSources topic={id} />
      ) : (
        <>
          <SearchBox label="Search in this topic" value={typed} onType={type} />
          {typed.trim() ? <Within topic={id} text={typed.trim()} /> : contents}
        </>
      )}
    </>
  );
}
