import type { ComponentChildren, JSX } from 'preact';
import type { SharingRules } from '../../lib/core/sharing/policy';
import type { Marks } from '../../lib/core/source';
import { attempt } from '../state/toasts';
import { spaceName } from '../wording/sharing';
import './sharing.css';

type MarksProps = {
  rules: SharingRules;
  marks: Required<Marks>;
  /** A wider rule says "never share", so it cannot be unticked here. */
  isForced?: boolean;
  onChange(marks: Marks): Promise<unknown>;
  children?: ComponentChildren;
};

export function MarksFields({
  rules,
  marks: { space, neverShare },
  isForced,
  onChange,
  children,
}: MarksProps): JSX.Element {
  return (
    <div class="row wrap marks">
      <label class="row">
        Space
        <select
          class="field"
          value={space}
          onChange={({ currentTarget }) => attempt(() => onChange({ space: currentTarget.value }))}
        >
          {[...new Set([...rules.spaces.map(({ id }) => id), space])].map((id) => (
            <option key={id} value={id}>
              {spaceName(id, rules)}
            </option>
          ))}
        </select>
      </label>
      <label
        class="row"
        title={isForced ? 'It follows from the mark on a site, a source or a related fact' : undefined}
      >
        <input
          type="checkbox"
          checked={neverShare}
          disabled={isForced}
          onChange={({ currentTarget }) => attempt(() => onChange({ neverShare: currentTarget.checked }))}
        />
        Never share
      </label>
      {children}
    </div>
  );
}
