import type { JSX } from 'preact';
import { Icon } from '../parts/icon';

type SearchBoxProps = { label: string; value: string; onType(value: string): void };

export function SearchBox({ label, value, onType }: SearchBoxProps): JSX.Element {
  return (
    <search class="grow" aria-label={label}>
      <Icon name="search" />
      <input
        class="field"
        type="search"
        dir="auto"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        spellcheck={false}
        maxLength={200}
        value={value}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </search>
  );
}
