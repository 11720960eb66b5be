import type { Period } from '../../lib/core/calendar';

export function fullDate(at: number): string {
  return new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function dateAndTime(at: number): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

export function shortDate(at: number, now: number = Date.now()): string {
  const date = new Date(at);
  const day = new Date(now);
  const sameYear = date.getFullYear() === day.getFullYear();
  if (date.toDateString() === day.toDateString()) return 'Today';
  day.setDate(day.getDate() - 1);
  if (date.toDateString() === day.toDateString()) return 'Yesterday';
  return sameYear ? date.toLocaleDateString(undefined, { month: 'short', day: 'numeric' }) : fullDate(at);
}

export function dayName(at: number, now: number = Date.now()): string {
  const short = shortDate(at, now);
  const long = new Date(at).toLocaleDateString(undefined, { dateStyle: 'full' });
  return short === 'Today' || short === 'Yesterday' ? short : long;
}

export function timeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString(undefined, { timeStyle: 'short' });
}

export function datesOf({ from, to }: Period, now: number = Date.now()): string {
  if (from <= 0) return `Before ${fullDate(to)}`;
  const last = Math.max(from, from < now ? Math.min(to - 1, now) : to - 1);
  return new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' }).formatRange(from, last);
}
