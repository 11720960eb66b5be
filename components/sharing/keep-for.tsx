import type { JSX } from 'preact';
import type { RuleEdit } from '../../lib/memory/sharing/rule-edits';
import { engine } from '../state/engine';
import { attempt, tell } from '../state/toasts';
import { counted } from '../wording/phrases';

const spans = { 1: 'a day', 7: 'a week', 30: 'a month', 90: 'three months', 365: 'a year' };

type KeepForProps = { name: string; days?: number; editFor(keepDays: number | undefined): RuleEdit };

/** Asks first where a limit would forget something at once, since that cannot be undone. */
export function KeepFor({ name, days, editFor }: KeepForProps): JSX.Element {
  async function choose(select: HTMLSelectElement): Promise<void> {
    const edit = editFor(Number(select.value) || undefined);
    const apply = (): Promise<void> => engine.editSharing(edit).then(() => engine.expire());
    const count = await engine.wouldExpire(edit);
    if (count === 0) return apply();
    select.value = `${days ?? ''}`;
    tell(`That limit forgets ${counted(count, 'source')} now, for good.`, { label: 'Set it', run: apply });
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
