import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { reasonOf } from '../wording/phrases';
import { Notice } from './messages';

type AddFormProps = { label: string; placeholder: string; verb: string; onAdd(typed: string): Promise<void> };

/** One field and its button. What `onAdd` throws is shown below them, and the text stays. */
export function AddForm({ label, placeholder, verb, onAdd }: AddFormProps): JSX.Element {
  const typed = useSignal('');
  const failure = useSignal('');

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    const sent = typed.value;
    try {
      await onAdd(sent);
      if (typed.value === sent) typed.value = '';
    } catch (error) {
      failure.value = reasonOf(error);
    }
  }

  return (
    <>
      <form class="row" onSubmit={add}>
        <input
          class="field"
          aria-label={label}
          placeholder={placeholder}
          required
          spellcheck={false}
          value={typed.value}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
            failure.value = '';
          }}
        />
        <button type="submit" class="button outlined">
          {verb}
        </button>
      </form>
      {failure.value && <Notice warning>{failure.value}</Notice>}
    </>
  );
}
