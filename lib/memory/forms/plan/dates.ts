import * as chrono from 'chrono-node';
import type { Field } from '../../../core/forms/field';
import { localeOf } from './places';

export type DateParts = { year?: number; month?: number; day?: number };

/** Only what is certain: "3/4/1990" could be March or April, and gives its year alone. */
export function datePartsOf(said: string): DateParts {
  const [, year, month, day] =
    /^(?:(\d{4})[-/.年년] ?)?(\d{1,2})(?:[月월] ?|(?<=\d{4}.{2,3})[-/.])(\d{1,2})[日号일]?$/.exec(said) ?? [];
  if (month) return { year: year ? Number(year) : undefined, month: Number(month), day: Number(day) };
  const numeric = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4})$/.exec(said);
  if (numeric) {
    const [first = 0, second = 0, last] = [1, 3, 4].map((group) => Number(numeric[group]));
    if (numeric[2] === '.' || first > 12 || first === second) return { year: last, month: second, day: first };
    return second > 12 ? { year: last, month: first, day: second } : { year: last };
  }
  const readings = [chrono.en, chrono.de, chrono.es].flatMap((language) => language.parse(said));
  const start = readings.sort((a, b) => b.text.length - a.text.length)[0]?.start;
  const certain = (unit: 'month' | 'day'): number | undefined =>
    start?.isCertain(unit) ? (start.get(unit) ?? undefined) : undefined;
  return {
    year: Number(/\b(?:19|20)\d\d\b/.exec(said)?.[0]) || undefined,
    month: certain('month'),
    day: certain('day'),
  };
}

const padded = (number: number): string => String(number).padStart(2, '0');

export function partSpellings(unit: keyof DateParts, number: number, { language }: Field): string[] {
  const names = [localeOf(language)?.language ?? 'en', 'en'].flatMap((locale) =>
    (['long', 'short'] as const).map((month) => new Date(2000, number - 1).toLocaleDateString(locale, { month })),
  );
  const suffixed = [...{ year: '年년', month: '月월', day: '日일' }[unit]].map((suffix) => number + suffix);
  return [padded(number), `${number}`, ...suffixed, ...(unit === 'month' ? names : [])];
}

const units: Record<string, keyof DateParts> = { y: 'year', m: 'month', d: 'day', t: 'day', g: 'day' };

/** A whole date, laid out as the field's example has it ("TT.MM.JJJJ"), or else as the page's language does. */
export function dateSpellings({ year, month, day }: DateParts, field: Field): string[] {
  if (!year || !month || !day) return [];
  const iso = `${year}-${padded(month)}-${padded(day)}`;
  if (field.type === 'date') return [iso];
  const parts = { year, month, day };
  const example = /(?:yyyy|jjjj|aaaa|mm|dd|tt|jj|gg)(?:[-/. ]{0,3}(?:yyyy|jjjj|aaaa|mm|dd|tt|jj|gg)){2}/i.exec(
    `${field.placeholder} ${field.label} ${field.around}`,
  )?.[0];
  const laidOut = example?.replace(/([a-z])\1+/gi, (run, letter: string) =>
    padded(parts[run.length === 4 ? 'year' : (units[letter.toLowerCase()] ?? 'day')]),
  );
  const locale = localeOf(field.language);
  // Plain "en" does not say whether the day or the month comes first.
  const isClear = locale && (locale.language !== 'en' || locale.region);
  const local = isClear
    ? new Date(year, month - 1, day).toLocaleDateString(locale, { day: '2-digit', month: '2-digit', year: 'numeric' })
    : undefined;
  return [laidOut ?? local ?? iso, iso, iso.replaceAll('-', '')];
}
