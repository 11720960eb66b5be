import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { reasonOf } from '../wording/phrases';
import './fields-form.css';
import { Notice } from './messages';

type FieldsFormProps = {
  verb: string;
  /** `typed` gives the text of the field with that name. */
  onSubmit(typed: (name: string) => string): Promise<unknown>;
  /** Shown beside the button. */
  others?: ComponentChildren;
  children: ComponentChildren;
};

/** Shows what `onSubmit` throws, and empties itself once that has worked. */
export function FieldsForm({ verb, onSubmit, others, children }: FieldsFormProps): JSX.Element {
  const [busy, failure] = [useSignal(false), useSignal('')];
  async function submit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    if (busy.value) return;
    [busy.value, failure.value] = [true, ''];
    try {
      await onSubmit((name) => String(new FormData(form).get(name) ?? ''));
      form.reset();
    } catch (error) {
      failure.value = reasonOf(error);
    }
    busy.value = false;
  }
  return (
    <form class="fields-form" aria-label={verb} aria-busy={busy.value} onSubmit={submit}>
      {children}
      {failure.value && <Notice warning>{failure.value}</Notice>}
      <div class="row wrap">
        <button type="submit" class="button primary">
          {verb}
        </button>
        {others}
      </div>
    </form>
  );
}

type FieldProps = {
  label: string;
  name: string;
  isSecret?: boolean;
  required?: boolean;
  autocomplete?: string;
  defaultValue?: string;
  placeholder?: string;
};

export function LabelledInput({ label, isSecret, ...given }: FieldProps): JSX.Element {
  const input = { class: 'field', required: true, spellcheck: false, autocomplete: 'off', ...given };
  return (
    <label>
      {label}
      <input {...input} {...(isSecret ? { type: 'password' } : { type: 'text' })} />
    </label>
  );
}
