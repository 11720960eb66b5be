import type { Period } from '../../lib/core/calendar';
import type { SourceKind } from '../../lib/core/capture';
import type { Filters } from '../../lib/core/filters';

export const dateChoices = {
  '': 'Any time',
  hour: 'Past hour',
  today: 'Today',
  week: 'Past week',
  month: 'Past month',
  year: 'Past year',
  range: 'Date range',
} as const;

/** What the controls hold. '' is no limit. `first` and `last` are days as a date field gives them, and both count. */
export type FilterChoice = {
  kind: SourceKind | '';
  site: string;
  date: keyof typeof dateChoices;
  first: string;
  last: string;
};

export const noFilters: FilterChoice = { kind: '', site: '', date: '', first: '', last: '' };

const daysBack = { today: 0, week: 7, month: 30, year: 365 } as const;
const endOfTime = Date.UTC(2100, 0);

function midnight(day: Date, daysLater: number): number {
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() + daysLater).getTime();
}

function periodOf({ date, first, last }: FilterChoice, now: number): Period | undefined {
  if (date === '') return undefined;
  if (date === 'hour') return { from: now - 3_600_000, to: endOfTime };
  if (date !== 'range') return { from: midnight(new Date(now), -daysBack[date]), to: endOfTime };
  if (!first && !last) return undefined;
  const [from, to] = first && last && first > last ? [last, first] : [first, last];
  return {
    from: from ? midnight(new Date(`${from}T12:00`), 0) : 0,
    to: to ? midnight(new Date(`${to}T12:00`), 1) : endOfTime,
  };
}

/** Undefined when nothing is limited. */
export function filtersOf(choice: FilterChoice, now: number): Filters | undefined {
  const filters = { kind: choice.kind || undefined, site: choice.site || undefined, period: periodOf(choice, now) };
  return Object.values(filters).some(Boolean) ? filters : undefined;
}
