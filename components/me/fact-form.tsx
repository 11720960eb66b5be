import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Claim, longestValue, self } from '../../lib/core/fact';
import { dislikeLabel } from '../../lib/core/fact-labels';
import { type Slot, slotGroups, slotNames, slots } from '../../lib/core/slots';
import { Button } from '../parts/button';
import { attempt } from '../state/toasts';
import { groupNames } from './labels';

type Kind = Slot | 'dislike';
type FactFormProps = { initial?: Claim; onSave(claim: Claim): Promise<void>; onClose(): void };

function KindOptions(): JSX.Element {
  return (
    <>
      {slotGroups.map((group) => (
        <optgroup key={group} label={groupNames[group]}>
          {group === 'tastes' && <option value="dislike">{dislikeLabel}</option>}
          {slotNames
            .filter((slot) => slots[slot].group === group)
            .map((slot) => (
              <option key={slot} value={slot}>
                {slots[slot].label}
              </option>
            ))}
        </optgroup>
      ))}
    </>
  );
}

export function FactForm({ initial, onSave, onClose }: FactFormProps): JSX.Element {
  const kind = useSignal<Kind>(initial?.negative ? 'dislike' : (initial?.slot ?? 'name'));
  const value = useSignal(initial?.value ?? '');
  const whose = useSignal(initial && initial.subject !== self ? initial.subject : '');
  const form = useRef<HTMLFormElement>(null);
  const isNew = !initial;
  useEffect(() => form.current?.querySelector<HTMLElement>(isNew ? 'select' : 'input')?.focus(), [isNew]);

  function save(event: Event): void {
    event.preventDefault();
    const about = { subject: whose.value.trim().toLowerCase() || self, value: value.value };
    const claim: Claim =
      kind.value === 'dislike' ? { ...about, slot: 'taste', negative: true } : { ...about, slot: kind.value };
    void attempt(() => onSave(claim).then(onClose));
  }

  return (
    <form ref={form} class="fact-form" onSubmit={save} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <label>
        Kind
        <select
          class="field"
          value={kind.value}
          onChange={(event) => {
            kind.value = event.currentTarget.value as Kind;
          }}
        >
          <KindOptions />
        </select>
      </label>
      <label>
        Fact
        <input
          class="field"
          dir="auto"
          maxLength={longestValue}
          value={value.value}
          onInput={(event) => {
            value.value = event.currentTarget.value;
          }}
        />
      </label>
      <label>
        About
        <input
          class="field"
          dir="auto"
          placeholder="You, or say “sister”"
          maxLength={longestValue}
          value={whose.value}
          onInput={(event) => {
            whose.value = event.currentTarget.value;
          }}
        />
      </label>
      <div class="row">
        <button type="submit" class="button primary" disabled={value.value.trim() === ''}>
          Save
        </button>
        <Button onPress={onClose}>Cancel</Button>
      </div>
    </form>
  );
}
