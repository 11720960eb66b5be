import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Period } from '../../lib/core/calendar';
import { SummaryText } from '../digest/summary';
import { LoadFailure, Loading } from '../parts/messages';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';
import { counted } from '../wording/phrases';

type MonthProps = { topic: number; period: Period };

function MonthSummary({ topic, period }: MonthProps): JSX.Element {
  const { value, failure, refresh } = useLive(topic, () => engine.review.summaries({ topic, period }), watchGraph);
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  return value?.[0] ? <SummaryText summary={value[0]} /> : <Loading />;
}

/** One month of a topic. Its summary is requested only when it is opened. */
export function Month({ sources, ...month }: MonthProps & { sources: number }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {new Date(month.period.from).toLocaleDateString(undefined, { month: 'long', year: 'numeric' })}{' '}
          <span class="muted">· {counted(sources, 'source')}</span>
        </summary>
        {isOpen && <MonthSummary {...month} />}
      </details>
    </li>
  );
}
