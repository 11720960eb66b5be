import { RE2JS } from 're2js';
import type { Field } from '../field';
import { plain } from '../recognise/cues';

/** A page's pattern could keep the browser's own matcher busy for ever. One that RE2 cannot read is left to the page. */
function matcherOf(pattern: string): (text: string) => boolean {
  try {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return (text) => compiled.matches(text);
  } catch {
    return () => true;
  }
}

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

/** The first spelling that the field takes, or the text of its option. Nothing is ever cut to fit. */
export function fitted(spellings: string[], { options, maxLength, pattern, type }: Field): string | undefined {
  if (type === 'select' || type === 'radio') return options[optionFor(spellings, options) ?? -1]?.text;
  const matches = pattern ? matcherOf(pattern) : (): boolean => true;
  return spellings
    .map((spelling) => (type === 'textarea' ? spelling : spelling.replace(/\s*\n\s*/g, ' ')))
    .find(
      (text) =>
        text &&
        (maxLength === 0 || text.length <= maxLength) &&
        matches(text) &&
        (type !== 'number' || /^\d+$/.test(text)),
    );
}
