import type { JSX } from 'preact';
import { fullLabelOf } from '../../lib/core/fact-labels';
import { factItem, quoteItem } from '../../lib/core/item';
import type { Answer } from '../../lib/protocol/engine/types';
import { EvidenceList } from '../me/evidence';
import { Notice } from '../parts/messages';
import { quotesOf } from '../parts/quotes';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { fullDate } from '../wording/dates';
import { WriterOutput } from '../writer/writer-output';
import './answers.css';

function Known({ question, answer: { facts, quotes } }: { question: string; answer: Answer }): JSX.Element {
  if (facts.length + quotes.length === 0) return <p>I don’t know. Nothing in your memory seems to answer this.</p>;
  const items = [
    ...facts.filter(({ status }) => status === 'current').map(factItem),
    ...quotes.map((card) => quoteItem(card, card.matches[0])),
  ];
  return (
    <>
      <ul>
        {facts.map((fact) => (
          <li key={fact.id}>
            <p dir="auto">
              <span class="muted">{fullLabelOf(fact)}:</span> <b>{fact.value}</b>
              {fact.to !== undefined && <span class="muted"> until {fullDate(fact.to)}</span>}
            </p>
            <EvidenceList fact={{ ...fact, evidence: fact.evidence.slice(-1) }} />
          </li>
        ))}
        {quotesOf(quotes)}
      </ul>
      <WriterOutput
        key={items.map(({ key }) => key).join()}
        label="Put into words"
        task={{ kind: 'answer', question }}
        items={items}
      />
    </>
  );
}

export function AnswerCard({ question }: { question: string }): JSX.Element {
  const { value: answer, failure } = useLive(question, (asked) => engine.answers.ask(asked), watchSources);
  return (
    <section class="card answer" aria-label="Answer" aria-live="polite" tabIndex={-1}>
      <h2 class="group">Answer</h2>
      {answer && <Known question={question} answer={answer} />}
      {failure && <Notice warning>{failure}</Notice>}
      {!answer && !failure && <p class="muted">Looking through your memory…</p>}
    </section>
  );
}
