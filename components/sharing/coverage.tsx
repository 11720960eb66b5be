import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { spelledOut } from '../../lib/core/fact-labels';
import { Notice } from '../parts/messages';
import { quotesOf, TitledList } from '../parts/quotes';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';
import { watchSharing } from '../state/sharing';
import './sharing.css';

function Covered({ owners }: { owners: string[] }): JSX.Element {
  const { value, failure } = useLive(
    owners.join(' '),
    (ids) => engine.sharing.coverageOf(ids.split(' ')),
    watchSharing,
    watchGraph,
  );
  if (!value) return failure ? <Notice warning>{failure}</Notice> : <p class="muted">Looking through your memory…</p>;
  const { facts, passages, isUnchecked } = value;
  return (
    <>
      <p class="muted">
        What says the same or much the same is withheld everywhere. A faint hint can be missed.{' '}
        {facts.length + passages.length > 0
          ? 'This is the nearest in your memory:'
          : 'Nothing else like it was found in your memory.'}
      </p>
      {isUnchecked && (
        <Notice warning>Some things could not be compared just now. They are withheld until they can be.</Notice>
      )}
      <TitledList title="Facts">
        {facts.map((fact) => (
          <li key={fact.id} dir="auto">
            {spelledOut(fact)}
          </li>
        ))}
      </TitledList>
      <TitledList title="Passages">{quotesOf(passages)}</TitledList>
    </>
  );
}

/** What “Never share” withholds for the marks or the sources with these ids. It is searched for only when opened. */
export function CoverageList({ owners }: { owners: string[] }): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <details
      class="coverage"
      onToggle={({ currentTarget }) => {
        isOpen.value = currentTarget.open;
      }}
    >
      <summary>What this covers</summary>
      {isOpen.value && <Covered owners={owners} />}
    </details>
  );
}
