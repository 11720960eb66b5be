import type { JSX } from 'preact';
import type { Evidence, Fact } from '../../lib/core/fact';
import { send } from '../../lib/protocol/send';
import { attempt } from '../state/toasts';
import { dateAndTime, fullDate, shortDate } from '../wording/dates';
import { counted } from '../wording/phrases';
import './evidence.css';

const mostShown = 5;

function Quotation({ evidence: { sourceId, quote, at } }: { evidence: Evidence }): JSX.Element {
  return (
    <button
      type="button"
      class="quotation"
      title={`Open where you said this, ${dateAndTime(at)}`}
      onClick={() => attempt(() => send('openSource', { sourceId, quote }))}
    >
      <q dir="auto">{quote}</q> <time dateTime={new Date(at).toISOString()}>{shortDate(at)}</time>
    </button>
  );
}

/** What a fact rests on, latest first. */
export function EvidenceList({ fact: { evidence, from } }: { fact: Fact }): JSX.Element {
  const hidden = evidence.length - mostShown;
  return (
    <>
      {evidence.length === 0 && <p class="muted">You added this on {fullDate(from)}.</p>}
      {evidence
        .slice(-mostShown)
        .reverse()
        .map((one) => (
          <Quotation key={`${one.sourceId} ${one.turnId} ${one.quote}`} evidence={one} />
        ))}
      {hidden > 0 && <p class="muted">And {counted(hidden, 'time')} before that.</p>}
    </>
  );
}
