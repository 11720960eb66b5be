import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Fact } from '../../lib/core/fact';
import { Button } from '../parts/button';
import { FactRow } from './fact-row';
import { type Section, toConfirm } from './sections';

const morePerPress = 50;

function FactList({ facts, first }: { facts: Fact[]; first: number }): JSX.Element {
  const length = useSignal(first);
  const shown = facts.filter(({ pinned }, at) => pinned || at < length.value);
  const left = facts.length - shown.length;
  return (
    <>
      <ul>
        {shown.map((fact) => (
          <FactRow key={fact.id} fact={fact} />
        ))}
      </ul>
      {left > 0 && (
        <Button
          onPress={() => {
            length.value += morePerPress;
          }}
        >
          Show more ({left})
        </Button>
      )}
    </>
  );
}

export function FactSection({ title, facts, past }: Section): JSX.Element {
  const isWaiting = title === toConfirm;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {isWaiting && <p class="muted hint">These are not used until you confirm them.</p>}
      {facts.length > 0 && <FactList facts={facts} first={isWaiting ? 2 : 12} />}
      {past.length > 0 && (
        <details>
          <summary>No longer true ({past.length})</summary>
          <FactList facts={past} first={12} />
        </details>
      )}
    </section>
  );
}
