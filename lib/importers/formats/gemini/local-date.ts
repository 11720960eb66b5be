import { timeOf } from '../../chat/fields';

const languages = 'en en-GB de fr es pt it nl sv da nb pl tr ru uk el ro hu id ca hi he ar cs fi'.split(' ');

/** Hours ahead of UTC. */
const zones = new Map(
  Object.entries({
    '-10': 'HST',
    '-9': 'AKST',
    '-8': 'PST AKDT',
    '-7': 'PDT MST',
    '-6': 'MDT CST',
    '-5': 'CDT EST COT',
    '-4': 'EDT AST',
    '-3': 'ADT BRT ART',
    '0': 'UTC GMT WET WEZ',
    '1': 'CET MEZ BST WEST WESZ WAT',
    '2': 'CEST MESZ EET OEZ SAST CAT',
    '3': 'EEST OESZ MSK TRT EAT IDT',
    '5': 'PKT',
    '5.5': 'IST',
    '7': 'WIB ICT',
    '8': 'HKT SGT AWST PHT MYT',
    '9': 'JST KST',
    '9.5': 'ACST',
    '10': 'AEST',
    '10.5': 'ACDT',
    '11': 'AEDT',
    '12': 'NZST',
    '13': 'NZDT',
  }).flatMap(([hours, names]) => names.split(' ').map((name) => [name, Number(hours)] as const)),
);

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]{3,}/gu) ?? [];

let months: Map<string, number> | undefined;

/** Where two languages share a name for different months, the earlier language has it. */
function monthNames(): Map<string, number> {
  const names = new Map<string, number>();
  for (const language of languages.toReversed()) {
    for (const style of ['short', 'long'] as const) {
      const format = new Intl.DateTimeFormat(language, { day: 'numeric', month: style, timeZone: 'UTC' });
      for (let month = 0; month < 12; month++)
        for (const word of wordsIn(format.format(Date.UTC(2024, month, 15)))) names.set(word, month);
    }
  }
  return names;
}

function dayOf(text: string): [year: number, month: number, day: number] | undefined {
  months ??= monthNames();
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number > 1000);
  const [first, second] = numbers.filter((number) => number !== year);
  if (year === undefined || first === undefined) return undefined;
  if (second !== undefined) return numbers[0] === year ? [year, first - 1, second] : [year, second - 1, first];
  const month = wordsIn(text)
    .map((word) => months?.get(word))
    .find((found) => found !== undefined);
  return month === undefined ? undefined : [year, month, first];
}

function hoursAhead(text: string): number | undefined {
  const [, sign, hours, minutes = 0] = /(?:GMT|UTC)([+−-])(\d\d?):?(\d\d)?/.exec(text) ?? [];
  if (sign) return (sign === '+' ? 1 : -1) * (Number(hours) + Number(minutes) / 60);
  const name = /\b[A-Z]{3,4}$/.exec(text)?.[0] ?? '';
  return name === 'CST' && text.includes('年') ? 8 : zones.get(name);
}

/** A date as Takeout writes it in the account's language. A zone that is not known is taken to be this device's. */
export function localDate(text: string): number | undefined {
  const clock = [...text.matchAll(/(?<![\d.])(\d\d?)([:.])(\d\d)\2(\d\d)(?!\d)/g)].at(-1);
  const day = clock && dayOf(text.replace(clock[0], ' ').replace(/(?:GMT|UTC)[+−-].*/, ''));
  if (!clock || !day) return undefined;
  const isAfternoon = /(?<![a-z])p\.?\s?m\b|午後|下午|晚上|오후|μ\.μ\./i.test(text);
  const isMorning = /(?<![a-z])a\.?\s?m\b|午前|上午|凌晨|오전|π\.μ\./i.test(text);
  const hour = isAfternoon || isMorning ? (Number(clock[1]) % 12) + (isAfternoon ? 12 : 0) : Number(clock[1]);
  const fields = [...day, hour, Number(clock[3]), Number(clock[4])] as const;
  const ahead = hoursAhead(text);
  return timeOf(ahead === undefined ? new Date(...fields).getTime() : Date.UTC(...fields) - ahead * 3_600_000);
}
