import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Destination, type Grant, personal, type Space } from '../../lib/core/sharing/policy';
import { sensitivities } from '../../lib/core/slots';
import { Button } from '../parts/button';
import { engine } from '../state/engine';
import { useSharingRules } from '../state/sharing';
import { destinationName, sensitivityNames } from '../wording/sharing';
import './sharing.css';

type TicksProps<Id> = { legend: string; options: { id: Id; name: string }[]; ticked: Id[]; onChange(ids: Id[]): void };

export function Ticks<Id extends string>({ legend, options, ticked, onChange }: TicksProps<Id>): JSX.Element {
  const toggle = (id: Id): void =>
    onChange(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  return (
    <fieldset class="ticks">
      <legend>{legend}</legend>
      {options.map(({ id, name }) => (
        <label key={id}>
          <input type="checkbox" checked={ticked.includes(id)} onChange={() => toggle(id)} /> {name}
        </label>
      ))}
    </fieldset>
  );
}

type GrantTicksProps = { spaces: Space[]; grant: Grant; onChange(grant: Grant): void };

export function GrantTicks({ spaces, grant, onChange }: GrantTicksProps): JSX.Element {
  return (
    <>
      <Ticks
        legend="Spaces"
        options={spaces}
        ticked={grant.spaces}
        onChange={(ids) => onChange({ ...grant, spaces: ids })}
      />
      <Ticks
        legend="Sensitive"
        options={sensitivities.map((id) => ({ id, name: sensitivityNames[id] }))}
        ticked={grant.kinds}
        onChange={(kinds) => onChange({ ...grant, kinds })}
      />
    </>
  );
}

type GrantQuestionProps = { destination: Destination; onDone?(): unknown; onRefused?(): unknown };

/** Asked at a destination's first use. Once the answer is stored, `onDone` is called, or for “Give nothing”, `onRefused` if there is one. */
export function GrantQuestion({ destination, onDone, onRefused = onDone }: GrantQuestionProps): JSX.Element {
  const { value: rules } = useSharingRules();
  const grant = useSignal<Grant>({ spaces: [personal], kinds: [] });
  const question = `What may ${destinationName(destination)} receive?`;
  async function allow(): Promise<void> {
    await engine.sharing.edit({ action: 'grant', destination, grant: grant.value });
    await onDone?.();
  }
  async function refuse(): Promise<void> {
    await engine.sharing.edit({ action: 'grant', destination, grant: { spaces: [], kinds: [] } });
    await onRefused?.();
  }
  return (
    <section class="question" aria-label={question}>
      <h2>{question}</h2>
      <GrantTicks
        spaces={rules?.spaces ?? []}
        grant={grant.value}
        onChange={(changed) => {
          grant.value = changed;
        }}
      />
      <p class="muted">You are asked once. The rest is withheld, and one click away.</p>
      <div class="row wrap">
        <span class="grow" />
        <Button look="outlined" onPress={refuse}>
          Give nothing
        </Button>
        <Button look="primary" onPress={allow}>
          Allow
        </Button>
      </div>
    </section>
  );
}
