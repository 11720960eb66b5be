import { en } from 'chrono-node';
import { dayMs } from '../../../../core/calendar';
import type { Assertion } from '../../../../core/fact';

const undatedDays = 60;
const looksAhead =
  /\b(?:will|going|gonna|plan\w*|book\w*|schedul\w+|signed up|about to|due|soon|upcoming|coming up|next|off to|head\w+|moving|relocating|flying|travell?ing|starting|married)\b|['’]ll\b/i;

/** When a plan is for. One without a date lasts two months. Undefined if nothing puts it ahead of `at`. */
export function dueOf(sentence: string, at: number): Assertion['due'] {
  const dates = en.casual.parse(sentence, new Date(at), { forwardDate: true });
  const date = dates.find(({ text }) => !/^(?:for|now$)/i.test(text));
  if (!date && !looksAhead.test(sentence)) return undefined;
  if (!date) return { from: at, to: at + (/\bnext year\b/i.test(sentence) ? 730 : undatedDays) * dayMs };
  const [first, last] = [date.start.date(), (date.end ?? date.start).date()];
  const isDay =
    (date.start.isCertain('day') || date.start.isCertain('weekday')) && !/\b(?:week|month|year)/i.test(date.text);
  if (/\byear\b/i.test(date.text) && /\b(?:next|this)\b/i.test(date.text)) {
    first.setMonth(0, 1);
    last.setMonth(11, 31);
  } else if (/\bweek/i.test(date.text)) last.setDate(last.getDate() + ((7 - last.getDay()) % 7));
  else if (!isDay) {
    first.setDate(1);
    last.setMonth(last.getMonth() + 1, 0);
  }
  const to = last.setHours(24, 0, 0, 0);
  return to > at ? { from: first.setHours(0, 0, 0, 0), to } : undefined;
}
