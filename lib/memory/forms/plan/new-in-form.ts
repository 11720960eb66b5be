import { type Claim, type Fact, longestValue } from '../../../core/fact';
import { choicesIn, endedBy, type OfferedFacts, offeredFacts } from '../../../core/fact-meaning/offered-facts';
import { plainWords } from '../../../core/forms/cues';
import { type FillIdentity, factPlaceOf } from '../../../core/forms/identity';
import type { FieldKind } from '../../../core/forms/kinds';
import { optionFor } from '../../../core/forms/option';
import { type Slot, slots } from '../../../core/slots';
import { datePartsOf } from './dates';
import { identityFor, otherThanOwn } from './doubts';
import { type PlacedField, questionOf, speaksOfSomeoneElse } from './layout';
import { personOf } from './person';
import { digitsOf } from './phones';
import { valuesFor } from './shape';

export type FormAnswer = { question: string; answer: string };

export type NewInForm = { facts: OfferedFacts[]; answers: FormAnswer[] };

type EnteredField = PlacedField & { value: string };

/** The kinds of field that make up a slot's value, in the order in which they are joined. */
const sources: [Slot, FieldKind[], separator: string][] = [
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

function partOf({ kind, value, field }: EnteredField): string {
  if (kind === 'tel-country-code') return digitsOf(value) && `+${digitsOf(value).replace(/^00/, '')}`;
  if (!kind.startsWith('bday-')) return value;
  const month = field.options.length - field.options.findIndex(({ text }) => text === value);
  return digitsOf(value) || `${datePartsOf(`1 ${value} 2000`).month ?? 13 - month}`;
}

function isKnownOf(identities: FillIdentity[], entered: EnteredField, facts: Fact[]): boolean {
  const squeezed = (text: string): string => plainWords(text).replaceAll(' ', '');
  const known = identities.flatMap((identity) => valuesFor(personOf(facts, identity), entered));
  const said = [entered.value, partOf(entered)].map(squeezed);
  const { field, value } = entered;
  const spellings = known.flatMap((each) => each.spellings);
  // An option is in the page's words, as in "Virginia (VA)".
  const isChosen = field.options.length > 0 || /combobox/.test(`${field.type} ${field.hints}`);
  if (isChosen && optionFor(spellings, [{ text: value, value: '' }]) === 0) return true;
  return spellings.some((spelling) => said.includes(squeezed(spelling)));
}

/** Whether the field has no recognised kind and can be answered in words. */
export const isOpenQuestion = ({ kind, field }: PlacedField): boolean =>
  kind === 'none' && /^(?:text|textarea|select|radio|combobox)$/.test(field.type);

const addressKinds = sources.flatMap(([slot, kinds]) => (slots[slot].group === 'home' ? kinds : []));

/**
 * Drops a second address, such as the billing one, so that it cannot fill the gaps of the first. It begins where a part
 * repeats.
 */
function withFirstAddress(entered: EnteredField[]): EnteredField[] {
  const parts = entered.filter(({ kind }) => addressKinds.includes(kind));
  const second = parts.findIndex(
    ({ kind, box }, at) => box === 0 && parts.findIndex((each) => each.kind === kind) < at,
  );
  return second < 0 ? entered : entered.filter((each) => parts.indexOf(each) < second);
}

function joinedValue(slot: Slot, parts: EnteredField[], separator: string): string {
  const texts = parts.map(partOf).filter(Boolean);
  const hasCodeTwice = slot === 'phone' && texts[1]?.startsWith('+');
  const value = texts.slice(hasCodeTwice ? 1 : 0).join(separator);
  const isWhole =
    slot === 'phone' ? digitsOf(value).length > 5 : slot !== 'birthDate' || datePartsOf(value).day !== undefined;
  return isWhole && value.length <= longestValue ? value : '';
}

function claimsEntered(
  entered: EnteredField[],
  facts: Fact[],
  identity: FillIdentity,
): { claim: Claim; isNew: boolean }[] {
  const everyone = ['home', 'work', ...new Set(facts.map(({ subject }) => subject))];
  const firstOf = (kind: FieldKind): EnteredField[] => {
    const first = entered.find((each) => each.kind === kind && each.entry === 0);
    return entered.filter(({ boxes }) => boxes === first?.boxes);
  };
  return [
    ...sources.map(([slot, kinds, separator]) => ({ slot, parts: kinds.flatMap(firstOf), separator })),
    ...entered
      .filter(({ kind }) => kind === 'url')
      .map((link) => ({ slot: 'link' as const, parts: [link], separator: '' })),
  ].flatMap(({ slot, parts, separator }) => {
    // Keep the form's order of street name and house number.
    const value = joinedValue(
      slot,
      slot === 'street' ? entered.filter((each) => parts.includes(each)) : parts,
      separator,
    );
    if (!value) return [];
    // Keep the known spelling: "VA" replacing "Virginia" would count as a move and outdate the street.
    const isHeld = slots[slot].group === 'home' && parts.every((part) => isKnownOf([identity], part, facts));
    const held = isHeld ? personOf(facts, identity).one(slot)?.value : undefined;
    const isNew = !parts.every((part) => isKnownOf(everyone, part, facts));
    return [{ claim: { ...factPlaceOf(slot, identity), value: held ?? value }, isNew }];
  });
}

/** Whether the claims are only a city, postal code or the like, and would outdate a complete address. */
function wouldSpoilAddress(claims: Claim[], facts: Fact[]): boolean {
  const isPart = claims.every(({ slot }) => slots[slot].group === 'home' && slot !== 'street');
  const hasStreet = facts.some(
    ({ subject, slot, status }) => subject === claims[0]?.subject && slot === 'street' && status === 'current',
  );
  return isPart && hasStreet && endedBy(claims, facts).some(({ slot }) => slot !== 'unit');
}

/** What a submitted form holds that the memory lacks. A secret, a search or someone else's detail is never among it. */
export function newInForm(layout: PlacedField[], values: string[], facts: Fact[], identity: FillIdentity): NewInForm {
  const entered = layout
    .map((placed, at) => ({ ...placed, value: values[at]?.trim() ?? '' }))
    .filter(({ value, field }) => value && !speaksOfSomeoneElse(field));
  const own = withFirstAddress(entered.filter((each) => !otherThanOwn(each)));
  const found = [...new Set([identity, 'work'])].flatMap((whose) =>
    claimsEntered(
      own.filter((each) => identityFor(each, identity) === whose),
      facts,
      whose,
    ),
  );
  const choices = choicesIn(found.map(({ claim }) => claim)).filter(
    (claims) => found.some(({ claim, isNew }) => isNew && claims.includes(claim)) && !wouldSpoilAddress(claims, facts),
  );
  return {
    facts: offeredFacts(choices, facts),
    answers: entered
      .filter(isOpenQuestion)
      .flatMap(({ field, value }) => (questionOf(field) ? [{ question: questionOf(field), answer: value }] : [])),
  };
}
