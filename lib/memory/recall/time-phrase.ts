import { ar, de, en, es, fi, fr, id, it, ja, nl, type ParsedResult, pt, ru, sv, uk, vi, zh } from 'chrono-node';
import { dayMs, type Period, periodAround } from '../../core/calendar';
import { calendarPhrases, periodsAgo, type TimePhrase } from './calendar-phrases';

type Parser = { parse(text: string, now: Date): ParsedResult[] };

const latin: Record<string, Parser> = { en, de, es, fi, fr, id, it, nl, pt, sv, vi };
const parsers: Record<string, Parser> = { ...latin, ar, ja, ru, uk, zh };
/** Han characters alone could be Japanese, and Cyrillic without its own letters Ukrainian. */
const alsoTried: Record<string, string[]> = { zh: ['ja'], ru: ['uk'] };

/** Reads a weekday, or a date without a year, as its latest past occurrence. */
function pastDay(component: ParsedResult['start'], now: number): number {
  const date = component.date();
  if (date.getTime() < periodAround(now, 'day').to || component.isCertain('year')) return date.getTime();
  return component.isCertain('month') ? date.setFullYear(date.getFullYear() - 1) : date.getTime() - 7 * dayMs;
}

function periodOf({ start, end, text }: ParsedResult, now: number, language: string): Period | undefined {
  const relative = start.tags().has('result/relativeDate');
  const at = pastDay(start, now);
  if (relative && /\b(past|last|previous)\b/i.test(text))
    return { from: periodAround(at, 'day').from, to: periodAround(now, 'day').to };
  if (start.isCertain('hour') && !start.isCertain('year') && !start.isCertain('day')) return undefined;
  if (/weekend/i.test(text)) return { from: periodAround(at, 'day', -1).from, to: periodAround(at, 'day').to };
  if (start.isCertain('day') || start.isCertain('weekday')) {
    const daysAgo = Math.round((now - at) / dayMs);
    if (relative && daysAgo > 0 && daysAgo % 7 === 0) return periodsAgo(now, 'week', daysAgo / 7);
    return { from: periodAround(at, 'day').from, to: periodAround(end ? pastDay(end, now) : at, 'day').to };
  }
  if (language === 'en' && !relative && !start.isCertain('year')) return undefined;
  return periodAround(at, start.isCertain('month') ? 'month' : 'year');
}

/** What chrono reads as a date, but a question seldom means as one. */
const doubtful = [
  /^\p{sc=Latin}{1,3}$/iu, // "sun", "now"
  /^\d{1,2}[/.-]\d{1,2}(?:[/.-]\d\d?)?$/, // "10/12", "1.2.3"
  /^(?:for|in|within|after) (?!the (?:past|last))|(?:hour|minute|second)s?$/i,
  /^(?:tonight|(?:this )?(?:morning|afternoon|evening|night)|weekend|the \w+ (?:before|after))$/i,
];
const endsInLetter = /[\p{sc=Latin}\p{sc=Cyrillic}\d]$/u;
const startsWithLetter = /^[\p{sc=Latin}\p{sc=Cyrillic}\d]/u;
/** An earlier date is taken as part of the subject, not as a time to search in. */
const earliest = new Date(2000, 0).getTime();

/** False inside a word, a version or an order number. */
function isBoundary(text: string, at: number): boolean {
  const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at, at + 2)];
  return (
    !(endsInLetter.test(before) && startsWithLetter.test(after)) &&
    !/\w[-./#_]\|\d|\d\|[-./_]\d/.test(`${before}|${after}`)
  );
}

/**
 * Whether a parsed date is meant as one. "Sunday roast" and "mayo clinic" are not; in a guessed language only dates
 * with a year are.
 */
function isMeant({ text: words, index, start }: ParsedResult, text: string, isGuess: boolean): boolean {
  const before = text.slice(0, index);
  if (/\b(?:a|every|each) $/i.test(before) || doubtful.some((pattern) => pattern.test(words))) return false;
  if (isGuess) return start.isCertain('year');
  return !/^[a-z]+$/i.test(words) || start.isCertain('year') || /\b(?:from|since|in|im|en|am|el|le) $/i.test(before);
}

/** A number after one of these words is not a year. */
const numbered = /(?:#|\b(?:order|port|error|code|issue|ticket|version|build|room|id|no\.?|number))\s*$/i;

/** The longest phrase in `text` that names a time up to `now`. */
export function findTimePhrase(text: string, now: number, language: string | undefined): TimePhrase | undefined {
  const languages = language ? [language, ...(alsoTried[language] ?? []), 'en'] : Object.keys(latin);
  const phrases = [...new Set(languages)].flatMap((tried) => [
    ...calendarPhrases(text, now, tried, tried === language),
    ...(parsers[tried]?.parse(text, new Date(now)) ?? []).flatMap((result) => {
      const period = isMeant(result, text, tried !== 'en' && !language) ? periodOf(result, now, tried) : undefined;
      return period ? [{ ...period, start: result.index, end: result.index + result.text.length }] : [];
    }),
  ]);
  const [phrase] = phrases
    .filter(
      ({ start, end }) => isBoundary(text, start) && isBoundary(text, end) && !numbered.test(text.slice(0, start)),
    )
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  if (!phrase || phrase.from > now || phrase.from < earliest || phrase.from >= phrase.to) return undefined;
  const since = /\bsince $/i.exec(text.slice(0, phrase.start));
  return since ? { ...phrase, start: since.index, to: periodAround(now, 'day').to } : phrase;
}
