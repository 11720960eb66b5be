import type { JSX } from 'preact';
import type { Chip } from '../../lib/memory/recall/query';
import { Icon } from '../parts/icon';
import { labelOf } from '../wording/chips';

export function Chips({ chips, onRemove }: { chips: Chip[]; onRemove(chip: Chip): void }): JSX.Element {
  return (
    <ul class="chips" aria-label="Understood">
      {chips.map((chip) => (
        <li key={chip.kind + chip.typed}>
          <button
            type="button"
            class="button tinted"
            aria-label={`Remove: ${labelOf(chip)}`}
            title={`Search for ${chip.typed} as plain words`}
            onClick={() => onRemove(chip)}
          >
            <span class="one-line" dir="auto">
              {labelOf(chip)}
            </span>
            <Icon name="close" />
          </button>
        </li>
      ))}
    </ul>
  );
}
