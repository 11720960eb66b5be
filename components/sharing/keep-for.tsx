import type { JSX } from 'preact';
import type { RuleEdit } from '../../lib/core/sharing/rule-edits';
import { editRules } from '../state/sharing';
import { attempt } from '../state/toasts';
import { counted } from '../wording/phrases';

const spans: Record<number, string> = { 1: 'a day', 7: 'a week', 30: 'a month', 90: 'three months', 365: 'a year' };

export const spanOf = (days: number): string => spans[days] ?? counted(days, 'day');

type KeepForProps = { name: string; days?: number; editFor(keepDays: number | undefined): RuleEdit };

export function KeepFor({ name, days, editFor }: KeepForProps): JSX.Element {
  async function choose(select: HTMLSelectElement): Promise<void> {
    if (!(await editRules(editFor(Number(select.value) || undefined)))) select.value = `${days ?? ''}`;
  }
  return (
    <select
      class="field keep-for"
      aria-label={`How long to keep ${name}`}
      value={days ?? ''}
      onChange={({ currentTarget }) => attempt(() => choose(currentTarget))}
    >
      <option value="">No time limit</option>
      {Object.entries(spans).map(([value, span]) => (
        <option key={value} value={value}>
          Keep for {span}
        </option>
      ))}
    </select>
  );
}
