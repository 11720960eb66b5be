import type { JSX } from 'preact';
import type { Chip } from '../../lib/protocol/engine/types';
import { Icon } from '../parts/icon';
import { chipLabelOf } from '../wording/chips';

export function Chips({ chips, onRemove }: { chips: Chip[]; onRemove(chip: Chip): void }): JSX.Element {
  return (
    <ul class="chips" aria-label="Understood">
      {chips.map((chip) => (
        <li key={chip.kind + chip.typed}>
          <button
            type="button"
            class="button tinted"
            aria-label={`Remove: ${chipLabelOf(chip)}`}
            title={`Search for ${chip.typed} as plain words`}
            onClick={() => onRemove(chip)}
          >
            <span class="one-line" dir="auto">
              {chipLabelOf(chip)}
            </span>
            <Icon name="close" />
          </button>
        </li>
      ))}
    </ul>
  );
}
