/** From `from` up to, but not including, `to`. */
export type Period = { from: number; to: number };

export type Unit = 'day' | 'week' | 'month' | 'year';

export const dayMs = 86_400_000;

/** The local calendar day, week (from Monday), month or year that lies `offset` of them after the one holding `at`. */
export function periodAround(at: number, unit: Unit, offset = 0): Period {
  const date = new Date(at);
  const [year, month, day] = [date.getFullYear(), date.getMonth(), date.getDate()];
  const monday = day - ((date.getDay() + 6) % 7);
  const start = (step: number): number => {
    if (unit === 'year') return new Date(year + step, 0).getTime();
    if (unit === 'month') return new Date(year, month + step).getTime();
    return new Date(year, month, unit === 'week' ? monday + 7 * step : day + step).getTime();
  };
  return { from: start(offset), to: start(offset + 1) };
}

export const isInPeriod = ({ from, to }: Period, at: number): boolean => at >= from && at < to;
