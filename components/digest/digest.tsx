import type { JSX } from 'preact';
import type { DigestPart, NotedFact } from '../../lib/protocol/engine/types';
import { Button, IconButton } from '../parts/button';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { Quote, quotesOf, SourceLine, TitledList } from '../parts/quotes';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';
import { showDigest } from '../state/view';
import { datesOf, fullDate } from '../wording/dates';
import { counted } from '../wording/phrases';
import './digest.css';
import { TopicLink } from './summary';

function factItem({ fact, said }: NotedFact, note: string): JSX.Element {
  const heading = (
    <p dir="auto">
      {note && `${note}: `}
      <b>{fact.negative ? `dislike of ${fact.value}` : fact.value}</b>
    </p>
  );
  if (!said)
    return (
      <li key={fact.id} class="quote">
        {heading}
      </li>
    );
  return (
    <Quote key={fact.id} card={said}>
      {heading}
    </Quote>
  );
}

function changeOf({ fact }: NotedFact, weekEnd: number): string {
  if (fact.to === undefined || fact.to >= weekEnd) return 'New';
  return fact.due ? 'Past' : 'No longer';
}

function Part({ part, weekEnd, isAlone }: { part: DigestPart; weekEnd: number; isAlone: boolean }): JSX.Element {
  const { topic, pages, chats, read, asked, changed, unanswered, open, near } = part;
  const otherwise = isAlone ? 'This and that' : 'Everything else';
  return (
    <section class="card" aria-label={topic?.name ?? otherwise}>
      <div>
        <h2>
          <TopicLink topic={topic} otherwise={otherwise} />
        </h2>
        <p class="facts">
          {topic?.isProject && <span>Project</span>}
          {pages > 0 && <span>{counted(pages, 'page')}</span>}
          {chats > 0 && <span>{chats === 1 ? '1 chat or note' : `${chats} chats and notes`}</span>}
        </p>
      </div>
      <TitledList title="Coming up">
        {near.map((each) => factItem(each, fullDate(each.fact.due?.from ?? 0)))}
      </TitledList>
      <TitledList title="You read">
        {read.map((card) => (
          <SourceLine key={card.sourceId} card={card} />
        ))}
      </TitledList>
      <TitledList title="You asked and noted">{quotesOf(asked)}</TitledList>
      <TitledList title="What changed">{changed.map((each) => factItem(each, changeOf(each, weekEnd)))}</TitledList>
      <TitledList title="Still open">{[...quotesOf(unanswered), ...open.map((each) => factItem(each, ''))]}</TitledList>
    </section>
  );
}

export function DigestView({ weeksBack }: { weeksBack: number }): JSX.Element {
  const { value, question, failure, refresh } = useLive(weeksBack, (asked) => engine.review.digest(asked), watchGraph);
  const digest = question === weeksBack ? value : undefined;
  return (
    <>
      <header>
        <div class="toolbar">
          <IconButton icon="back" label="Back to the timeline" onPress={() => showDigest(undefined)} />
          <b class="grow one-line">{digest ? datesOf(digest.week) : 'Your week'}</b>
          <Button onPress={() => showDigest(weeksBack + 1)}>Earlier</Button>
          {weeksBack > 0 && <Button onPress={() => showDigest(weeksBack - 1)}>Later</Button>}
        </div>
      </header>
      <main class="digest">
        {failure && <LoadFailure reason={failure} onRetry={refresh} />}
        {!digest && !failure && <Loading />}
        {digest?.parts.length === 0 && <Empty title="A quiet week">Nothing is remembered from these days.</Empty>}
        {digest?.parts.map((part) => (
          <Part key={part.topic?.id} part={part} weekEnd={digest.week.to} isAlone={digest.parts.length === 1} />
        ))}
      </main>
    </>
  );
}
