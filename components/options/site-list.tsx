import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { IconButton } from '../parts/button';
import { Notice } from '../parts/messages';
import { removeRule } from '../state/sites';
import { reasonOf } from '../wording/phrases';

type SiteListProps = {
  title: string;
  hint: string;
  verb: string;
  sites: string[];
  onAdd(typed: string): Promise<void>;
  onRemove?(site: string): Promise<void>;
};

export function SiteList({ title, hint, verb, sites, onAdd, onRemove = removeRule }: SiteListProps): JSX.Element {
  const typed = useSignal('');
  const failure = useSignal('');

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await onAdd(typed.value);
      typed.value = '';
    } catch (error) {
      failure.value = reasonOf(error);
    }
  }

  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <p class="muted">{hint}</p>
      {sites.length > 0 && (
        <ul class="sites">
          {sites.toSorted().map((site) => (
            <li key={site} class="row">
              <span class="grow">{site}</span>
              <IconButton icon="close" label={`Remove ${site}`} onPress={() => onRemove(site)} />
            </li>
          ))}
        </ul>
      )}
      <form class="row" onSubmit={add}>
        <input
          class="field"
          aria-label={`Site to ${verb.toLowerCase()}`}
          placeholder="example.com"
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
    </section>
  );
}
