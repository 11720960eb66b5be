import type { Field } from '../field';
import { plain } from '../recognise/cues';

/** The place of the option that is one of the spellings. Texts count before values, which are often mere numbers. */
export function optionFor(spellings: string[], options: Field['options']): number | undefined {
  const wanted = spellings.map(plain).filter(Boolean);
  const texts = options.map(({ text }) => plain(text));
  // "Portugal (+351)", "VA - Virginia" and "Vegan / plant-based" name a thing in more than one way.
  const parts = options.map(({ text }) => text.split(/[(),/|:（）]| [-–] |\s(?=\+\d)|(?<=\+\d+)\s/).map(plain));
  const finders = [
    (spelling: string): number => texts.indexOf(spelling),
    (spelling: string): number => parts.findIndex((names) => names.includes(spelling)),
    (spelling: string): number => options.findIndex(({ value }) => plain(value) === spelling),
  ];
  return finders.flatMap((find) => wanted.map(find)).find((place) => place >= 0);
}
