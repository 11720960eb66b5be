import { type Claim, type Fact, longestValue } from '../../memory/facts/fact';
import { type Slot, slots } from '../../memory/facts/slots';
import type { Kind } from '../kinds';
import { plain } from '../recognise/cues';
import { datePartsOf } from './dates';
import { type Placed, questionOf, speaksOfSomeoneElse } from './layout';
import { optionFor } from './option';
import { type Identity, personOf, placeOf } from './person';
import { digitsOf } from './phones';
import { shapedFor } from './shape';

export type FormAnswer = { question: string; answer: string };

/** The parts of an address are offered, and kept, together. */
export type News = { facts: Claim[][]; answers: FormAnswer[] };

type Entered = Placed & { value: string };

/** The kinds of field that make up a slot's value, in the order in which they are joined. */
const sources: [Slot, Kind[], separator: string][] = [
  ['name', ['name'], ''],
  ['givenName', ['given-name'], ''],
  ['familyName', ['family-name'], ''],
  ['nickname', ['nickname'], ''],
  ['nameReading', ['kana-name', 'kana-family-name', 'kana-given-name'], ' '],
  ['email', ['email'], ''],
  ['phone', ['tel-country-code', 'tel-area-code', 'tel', 'tel-local'], ' '],
  ['street', ['address-line1', 'street-name', 'house-number'], ' '],
  ['unit', ['address-line2', 'unit'], ' '],
  ['postalCode', ['postal-code'], '-'],
  ['city', ['address-level2'], ''],
  ['region', ['address-level1'], ''],
  ['country', ['country'], ''],
  ['birthDate', ['bday', 'bday-year', 'bday-month', 'bday-day'], '-'],
  ['employer', ['organization'], ''],
  ['jobTitle', ['organization-title'], ''],
  ['school', ['school'], ''],
  ['education', ['degree'], ''],
];

function partOf({ kind, value, field }: Entered): string {
  if (kind === 'tel-country-code') return digitsOf(value) && `+${digitsOf(value).replace(/^00/, '')}`;
  if (!kind.startsWith('bday-')) return value;
  const month = field.options.length - field.options.findIndex(({ text }) => text === value);
  return digitsOf(value) || `${datePartsOf(`1 ${value} 2000`).month ?? 13 - month}`;
}

function isNew(entered: Entered, facts: Fact[]): boolean {
  const squeezed = (text: string): string => plain(text).replaceAll(' ', '');
  const known = ['home', 'work', ...new Set(facts.map(({ subject }) => subject))].flatMap((identity) =>
    shapedFor(personOf(facts, identity), entered),
  );
  const said = [entered.value, partOf(entered)].map(squeezed);
  const { field, value } = entered;
  const spellings = known.flatMap((each) => each.spellings);
  // An option is in the page's words, as in "Virginia (VA)".
  const isChosen = field.options.length > 0 || /combobox/.test(`${field.type} ${field.hints}`);
  if (isChosen && optionFor(spellings, [{ text: value, value: '' }]) === 0) return false;
  return !spellings.some((spelling) => said.includes(squeezed(spelling)));
}

/** It asks for no known kind of thing, and can be answered in words. */
export const isOpen = ({ kind, field }: Placed): boolean =>
  kind === 'none' && /^(?:text|textarea|select|radio|combobox)$/.test(field.type);

/** What a submitted form holds that the memory lacks. A secret, a search or someone else's detail is never among it. */
export function newsIn(layout: Placed[], values: string[], facts: Fact[], identity: Identity): News {
  const entered = layout
    .map((placed, at) => ({ ...placed, value: values[at]?.trim() ?? '' }))
    .filter(({ value, field }) => value && !speaksOfSomeoneElse(field));
  const firstOf = (kind: Kind): Entered[] => {
    const first = entered.find((each) => each.kind === kind && each.entry === 0);
    return entered.filter(({ boxes }) => boxes === first?.boxes);
  };
  const found = [
    ...sources.map(([slot, kinds, separator]) => ({ slot, parts: kinds.flatMap(firstOf), separator })),
    ...entered
      .filter(({ kind }) => kind === 'url')
      .map((link) => ({ slot: 'link' as const, parts: [link], separator: '' })),
  ].flatMap(({ slot, parts, separator }) => {
    const value = parts.map(partOf).filter(Boolean).join(separator);
    const isWhole =
      slot === 'phone' ? digitsOf(value).length > 5 : slot !== 'birthDate' || datePartsOf(value).day !== undefined;
    if (!value || !isWhole || value.length > longestValue) return [];
    return [{ claim: { ...placeOf(slot, identity), value }, isNew: parts.some((part) => isNew(part, facts)) }];
  });
  const address = found.filter(({ claim }) => slots[claim.slot].group === 'home');
  const groups = [...found.filter((each) => !address.includes(each)).map((each) => [each]), address];
  return {
    facts: groups.filter((group) => group.some(({ isNew }) => isNew)).map((group) => group.map(({ claim }) => claim)),
    answers: entered
      .filter(isOpen)
      .flatMap(({ field, value }) => (questionOf(field) ? [{ question: questionOf(field), answer: value }] : [])),
  };
}
