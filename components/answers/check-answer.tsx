import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Exchange } from '../../lib/core/exchange';
import { spelledOut } from '../../lib/core/fact-labels';
import type { TabSuggestions, TextBox } from '../../lib/protocol/drafts';
import type { AnswerCheck, Conflict } from '../../lib/protocol/engine/types';
import { EvidenceList } from '../me/evidence';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { quotesOf, TitledList } from '../parts/quotes';
import { engine, watchSources } from '../state/engine';
import { insertItems } from '../state/inserting';
import { useLive } from '../state/live';
import { WriterOutput } from '../writer/writer-output';
import { lastExchange } from './exchange';
import { followUp, groundsOf } from './follow-up';
import './answers.css';

function ConflictView({ conflict: { fact, found, sentence, outdated } }: { conflict: Conflict }): JSX.Element {
  return (
    <li class="conflict">
      <p dir="auto" title={sentence}>
        This {outdated ? 'goes by' : 'has'} <b>{found.join(', ')}</b>. {outdated ? 'You have since said' : 'You said'}:{' '}
        <b>{spelledOut(fact)}</b>
      </p>
      <EvidenceList fact={{ ...fact, evidence: fact.evidence.slice(-1) }} />
    </li>
  );
}

function Findings({ box, exchange, checked }: { box: TextBox; exchange: Exchange; checked: AnswerCheck }): JSX.Element {
  const { conflicts, reading } = checked;
  const items = groundsOf(checked);
  const draft = (): Promise<void> =>
    insertItems(box, { items, place: 'end', compose: (sent) => followUp(checked, sent) });
  return (
    <>
      <TitledList title="Against what you have said">
        {conflicts.map((conflict) => (
          <ConflictView key={conflict.fact.id} conflict={conflict} />
        ))}
      </TitledList>
      {conflicts.length === 0 && <p>Nothing in it was found to go against your profile.</p>}
      <TitledList title="What you have read">{quotesOf(reading)}</TitledList>
      {reading.length === 0 && <p class="muted">You have read nothing on this.</p>}
      {items.length > 0 && (
        <div class="row">
          <Button look="tinted" onPress={draft}>
            Draft a follow-up
          </Button>
        </div>
      )}
      <WriterOutput label="Put into words" task={{ kind: 'critique', ...exchange }} items={items} />
      <small class="muted">This compares words, and can miss things. Do not rely on it for an allergy.</small>
    </>
  );
}

function Check({ box, exchange: latest }: { box: TextBox; exchange: Exchange }): JSX.Element {
  const [exchange] = useState(latest);
  const { value: checked, failure } = useLive(exchange, (asked) => engine.answers.check(asked), watchSources);
  return (
    <section class="card answer" aria-label="Check of the last answer" aria-live="polite">
      {checked && <Findings box={box} exchange={exchange} checked={checked} />}
      {failure && <Notice warning>{failure}</Notice>}
      {!checked && !failure && <p class="muted">Checking…</p>}
    </section>
  );
}

/** A button that checks the chat's last answer against the memory, and the result. */
export function CheckAnswer({ tab: { box, draft } }: { tab: TabSuggestions }): JSX.Element | undefined {
  const [checking, setChecking] = useState<string>();
  const exchange = lastExchange(draft.turns);
  if (!exchange) return undefined;
  if (checking === exchange.reply) return <Check box={box} exchange={exchange} />;
  return (
    <div class="row">
      <Button look="outlined" onPress={() => setChecking(exchange.reply)}>
        Check this answer
      </Button>
    </div>
  );
}
