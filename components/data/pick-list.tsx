import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../parts/button';
import { FieldsForm } from '../parts/fields-form';
import './pick-list.css';

export type Pickable = { id: string; label: string; hint?: string };

type PickListProps = {
  title: string;
  verb: string;
  options: Pickable[];
  onPick(ids: string[]): Promise<void>;
  children: ComponentChildren;
};

const mostListed = 50;

/** Nothing starts ticked. A long list is searched, and what was ticked stays so while it is out of sight. */
export function PickList({ title, verb, options, onPick, children }: PickListProps): JSX.Element | null {
  const [ticked, typed] = [useSignal<string[]>([]), useSignal('')];
  if (options.length === 0) return null;
  const words = typed.value.toLowerCase().split(/\s+/);
  const found = options.filter(({ label, hint = '' }) =>
    words.every((word) => `${label} ${hint}`.toLowerCase().includes(word)),
  );
  const flip = (id: string): void => {
    ticked.value = ticked.value.includes(id) ? ticked.value.filter((each) => each !== id) : [...ticked.value, id];
  };
  async function pick(): Promise<void> {
    if (ticked.value.length === 0) throw new Error('Nothing is ticked.');
    await onPick(ticked.value);
    [ticked.value, typed.value] = [[], ''];
  }
  return (
    <section class="box pick-list" aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{children}</p>
      {(options.length > mostListed || typed.value) && (
        <input
          type="search"
          class="field"
          aria-label="Search this list"
          placeholder="Search this list"
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
      )}
      <FieldsForm
        verb={verb}
        onSubmit={pick}
        others={
          found.length > 1 && (
            <Button onPress={() => (ticked.value = [...new Set([...ticked.value, ...found.map(({ id }) => id)])])}>
              Tick all {found.length.toLocaleString()}
            </Button>
          )
        }
      >
        {found.slice(0, mostListed).map(({ id, label, hint }) => (
          <label key={id} class="option">
            <input type="checkbox" checked={ticked.value.includes(id)} onChange={() => flip(id)} />
            <span dir="auto">
              {label} <small>{hint}</small>
            </span>
          </label>
        ))}
        {found.length > mostListed && <small>and {(found.length - mostListed).toLocaleString()} more</small>}
      </FieldsForm>
    </section>
  );
}
