import { type Period, periodAround } from '../../core/calendar';
import { fillerTerms, isStopTerm } from '../../core/text/stop-words';
import { termsOf } from '../../core/text/terms';
import type { Chip } from './query';
import { findTimePhrase } from './time-phrase';

const asksBroadly =
  /\b(?:working on|work(?:ed)? on|up to|doing|did I do|have I done|busy with|focus\w* on|research\w*|learn\w*|interested in|thinking about|on my mind|summar\w+|overview|recap)\b/i;
const asides = new Set(termsOf('mostly mainly main give during projects topics'));
const seasonName =
  /\b(?:(?:in|during|over) (?:the )?|(last|this) )?(spring|summer|autumn|fall|winter)(?: (?:of )?(20\d\d))?\b/i;
const firstMonths: Record<string, number> = { spring: 2, summer: 5, autumn: 8, fall: 8, winter: 11 };
const southern =
  /^(?:Australia|Antarctica)\/|Auckland|Johannesburg|Maputo|Harare|Windhoek|Sao_Paulo|Argentina|Buenos_Aires|Santiago|Montevideo|Asuncion|Lima|La_Paz/;
const lately = /\b(?:lately|recently|these days)\b/i;
const latelyDays = 30;

type Timed = { typed: string; period: Period };

/** The latest such season that has begun. "Last" skips one that is still going on. */
function seasonIn(text: string, now: number, zone: string): Timed | undefined {
  const [typed, which, name = '', year] = seasonName.exec(text) ?? [];
  if (!typed) return undefined;
  const month = ((firstMonths[name.toLowerCase()] as number) + (southern.test(zone) ? 6 : 0)) % 12;
  const season = (of: number): Period => ({
    from: new Date(of, month).getTime(),
    to: new Date(of, month + 3).getTime(),
  });
  const candidates = [0, 1, 2].map((back) => season(new Date(now).getFullYear() - back));
  const latest = candidates.find(({ from, to }) => (which?.toLowerCase() === 'last' ? to : from) <= now) as Period;
  return { typed, period: year ? season(Number(year)) : latest };
}

function timeIn(text: string, now: number, zone: string): Timed {
  const phrase = findTimePhrase(text, now, 'en');
  const recent = { from: periodAround(now, 'day', -latelyDays).from, to: periodAround(now, 'day').to };
  return (
    seasonIn(text, now, zone) ??
    (phrase
      ? { typed: text.slice(phrase.start, phrase.end), period: { from: phrase.from, to: phrase.to } }
      : { typed: lately.exec(text)?.[0] ?? '', period: recent })
  );
}

/** The time that a question such as "what was I working on in spring?" asks about. Undefined if it names a subject. */
export function broadTimeOf(text: string, now: number, zone?: string): (Chip & { kind: 'time' }) | undefined {
  if (!asksBroadly.test(text) || !/\b(?:I|my|me)\b|^(?:summar|overview|recap)/i.test(text)) return undefined;
  const { typed, period } = timeIn(text, now, zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone);
  if (!typed && !/^what\b/i.test(text)) return undefined;
  const rest = termsOf(text.replace(typed, ' ').replace(asksBroadly, ' '));
  const isBroad = rest.every((term) => isStopTerm(term) || fillerTerms.has(term) || asides.has(term));
  return isBroad ? { kind: 'time', typed: typed || text, period } : undefined;
}
