import { type Period, periodAround, type Unit } from '../../core/calendar';

export type TimePhrase = Period & { start: number; end: number };

type Rule = { pattern: RegExp; period(match: RegExpExecArray, now: number): Period };

const units: Unit[] = ['day', 'week', 'month', 'year'];
const year = String.raw`(?<year>1\d{3}|20\d\d)`;

const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replaceAll(' ', String.raw`\s*`);
const anyCase = (source: string): RegExp => new RegExp(source, 'gi');

/** "Last week", "this year" and "3 months ago", as the platform spells them in `language`. */
function relativeRules(language: string): Rule[] {
  const named = new Intl.RelativeTimeFormat(language, { numeric: 'auto' });
  const counted = new Intl.RelativeTimeFormat(language);
  return units.flatMap((unit): Rule[] => [
    ...[0, -1].map(
      (offset): Rule => ({
        pattern: anyCase(literal(named.format(offset, unit))),
        period: (_, now) => periodAround(now, unit, offset),
      }),
    ),
    {
      pattern: anyCase(literal(counted.format(-3, unit)).replace('3', String.raw`(?<count>\d{1,2})`)),
      period: ({ groups }, now) => periodsAgo(now, unit, Number(groups?.count)),
    },
  ]);
}

/** "Two weeks ago" means about then, and not a calendar week. */
export function periodsAgo(now: number, unit: Unit, count: number): Period {
  if (unit !== 'week') return periodAround(now, unit, -count);
  return { from: periodAround(now, 'day', -7 * count - 3).from, to: periodAround(now, 'day', -7 * count + 3).to };
}

/** A month with its year, or alone: then it is the latest month of that name. "Last March" is never this one. */
function monthRules(language: string, alone: boolean): Rule[] {
  const name = new Intl.DateTimeFormat(language, { month: 'long' });
  const dated = new Intl.DateTimeFormat(language, { month: 'long', year: 'numeric', calendar: 'gregory' });
  return Array.from({ length: 12 }, (_, month): Rule => {
    const sample = new Date(2001, month, 15);
    const bare = literal(name.format(sample));
    const forms = [literal(dated.format(sample)).replace('2001', year).replace(`${bare}\\s*(`, `${bare},?\\s*(`)];
    // In English several months are also ordinary words or names.
    if (language === 'en')
      forms.push(String.raw`\b(?:(?<last>last)|in|during|from|of|this|early|late|mid)[\s-]+${bare}|(?<=since )${bare}`);
    else if (alone) forms.push(bare);
    return {
      pattern: anyCase(forms.join('|')),
      period({ groups }, now) {
        if (groups?.year) return periodAround(new Date(Number(groups.year), month).getTime(), 'month');
        const back = (new Date(now).getMonth() - month + 12) % 12;
        return periodAround(now, 'month', -(back === 0 && groups?.last ? 12 : back));
      },
    };
  });
}

const yearRule: Rule = {
  pattern: anyCase(String.raw`(?:\b(?:in|during|from)\s+)?${year}[年년]?`),
  period: ({ groups }) => periodAround(new Date(Number(groups?.year), 0).getTime(), 'year'),
};

const rulesByLanguage = new Map<string, Rule[]>();

/** Whole weeks, months and years, which chrono reads as single days or, in most languages, not at all. */
export function calendarPhrases(text: string, now: number, language: string, isCertain: boolean): TimePhrase[] {
  const key = `${language} ${isCertain}`;
  const rules = rulesByLanguage.get(key) ?? [...relativeRules(language), ...monthRules(language, isCertain), yearRule];
  rulesByLanguage.set(key, rules);
  return rules.flatMap(({ pattern, period }) =>
    Array.from(text.matchAll(pattern), (match) => ({
      ...period(match, now),
      start: match.index,
      end: match.index + match[0].length,
    })),
  );
}
