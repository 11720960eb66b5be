import { plainWords } from './cues';
import type { Field } from './field';

const named = (text: string): string => plainWords(text).replace(/^(\d+) (?:st|nd|rd|th)$/, '$1');

/** The place of the option that is one of the spellings. Texts count before values. */
export function optionFor(spellings: string[], options: Field['options']): number | undefined {
  const wanted = spellings.map(named).filter(Boolean);
  const texts = options.map(({ text }) => named(text));
  // "Portugal (+351)", "VA - Virginia" and "Vegan / plant-based" name a thing in more than one way.
  const parts = options.map(({ text }) => text.split(/[(),/|:（）]| [-–] |\s(?=\+\d)|(?<=\+\d+)\s/).map(plainWords));
  // "Korea" is a part of two countries' names. Options that share a dialling code all give that code.
  const alone = (spelling: string, isNamed: (names: string[]) => boolean): number => {
    const places = parts.flatMap((names, at) => (isNamed(names) ? [at] : []));
    return /^\d+$/.test(spelling) || new Set(places.map((at) => texts[at])).size === 1 ? (places[0] ?? -1) : -1;
  };
  // A value that is a mere number means nothing, except in a list of months from 1 to 12.
  const isMonths = Math.max(...options.map(({ value }) => Number(value) || 0)) === 12 && options.length >= 12;
  const values = options.map(({ value }, at) =>
    /^\d+$/.test(value) && (!isMonths || /\d/.test(texts[at] ?? '')) ? '' : plainWords(value),
  );
  const finders = [
    (spelling: string): number => texts.indexOf(spelling),
    (spelling: string): number => alone(spelling, (names) => names[0] === spelling && !/^\d+$/.test(spelling)),
    (spelling: string): number => alone(spelling, (names) => names.includes(spelling)),
    (spelling: string): number => values.indexOf(spelling),
  ];
  return finders.flatMap((find) => wanted.map(find)).find((place) => place >= 0);
}
