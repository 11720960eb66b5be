import type { JSX } from 'preact';
import { quoteItem } from '../../lib/core/item';
import type { Summary, Topic } from '../../lib/protocol/engine/types';
import { quotesOf } from '../parts/quotes';
import { showOnMap } from '../state/view';
import { datesOf } from '../wording/dates';
import { counted } from '../wording/phrases';
import { WriterOutput } from '../writer/writer-output';

export function TopicLink({ topic, otherwise }: { topic?: Topic; otherwise: string }): JSX.Element {
  if (!topic) return <span>{otherwise}</span>;
  return (
    <button
      type="button"
      class="link"
      dir="auto"
      title="Show on the map"
      onClick={() => showOnMap({ type: 'topic', id: topic.id })}
    >
      {topic.name}
    </button>
  );
}

export function SummaryText({
  summary: { sources, first, last, subjects, tone, lines },
}: {
  summary: Summary;
}): JSX.Element {
  return (
    <div class="summary">
      <p class="facts">
        <span>{counted(sources, 'source')}</span>
        <span>{datesOf({ from: first, to: last + 1 })}</span>
        {tone !== 'neutral' && <span>You sounded {tone}</span>}
      </p>
      {subjects.length > 0 && <p dir="auto">About {subjects.join(', ')}.</p>}
      <ul>{quotesOf(lines)}</ul>
      <WriterOutput
        label="Sum up in prose"
        task={{ kind: 'summary' }}
        items={lines.map((card) => quoteItem(card, card.matches[0]))}
      />
    </div>
  );
}

export function Summaries({ summaries }: { summaries: Summary[] }): JSX.Element {
  return (
    <>
      <h2 class="group">In short</h2>
      {summaries.map((summary) => (
        <section key={summary.topic?.id} class="card" tabIndex={-1} aria-label={summary.topic?.name ?? 'Other things'}>
          <h3>
            <TopicLink topic={summary.topic} otherwise={summaries.length > 1 ? 'Other things' : 'This and that'} />
          </h3>
          <SummaryText summary={summary} />
        </section>
      ))}
    </>
  );
}
