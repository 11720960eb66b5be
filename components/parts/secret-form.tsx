import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { reasonOf } from '../wording/phrases';
import { Notice } from './messages';
import './secret-form.css';

type SecretFormProps = {
  /** The labels of what the user knows, and of what they choose, which is typed twice. */
  known?: string;
  chosen?: string;
  verb: string;
  onSubmit(secrets: { known: string; chosen: string }): Promise<unknown>;
  children?: ComponentChildren;
};

/** Asks for passphrases, shows what `onSubmit` throws, and empties itself once that has worked. */
export function SecretForm({ known, chosen, verb, onSubmit, children }: SecretFormProps): JSX.Element {
  const [busy, failure] = [useSignal(false), useSignal('')];
  async function submit(event: Event & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = (name: string): string => String(new FormData(form).get(name) ?? '');
    if (busy.value) return;
    [busy.value, failure.value] = [true, ''];
    try {
      if (typed('chosen') !== typed('again')) throw new Error('The two passphrases differ.');
      await onSubmit({ known: typed('known'), chosen: typed('chosen') });
      form.reset();
    } catch (error) {
      failure.value = reasonOf(error);
    }
    busy.value = false;
  }
  const field = (name: string, label: string): JSX.Element => (
    <label>
      {label}
      <input
        class="field"
        name={name}
        type="password"
        required
        autocomplete={name === 'known' ? 'current-password' : 'new-password'}
      />
    </label>
  );
  return (
    <form class="secret-form" aria-label={verb} aria-busy={busy.value} onSubmit={submit}>
      {known && field('known', known)}
      {chosen && field('chosen', chosen)}
      {chosen && field('again', 'Once more')}
      {failure.value && <Notice warning>{failure.value}</Notice>}
      <div class="row wrap">
        <button type="submit" class="button primary">
          {verb}
        </button>
        {children}
      </div>
    </form>
  );
}
