import type { Fact } from '../../../core/fact';
import type { FieldKind } from '../../../core/forms/kinds';
import type { Slot } from '../../../core/slots';
import { type DateParts, datePartsOf, dateSpellings, partSpellings } from './dates';
import { type PlacedField, questionOf } from './layout';
import type { KnownValue, Person } from './person';
import { digitsOf, parsePhone, phoneGroups, phoneSpellings } from './phones';
import { countryCodeOf, countrySpellings, localeOf, regionSpellings } from './places';

/** One value, in every way that it may be written, best first. */
export type SpelledValue = { spellings: string[]; facts: Fact[] };

type Shape = (person: Person, placed: PlacedField) => SpelledValue[];

export const isEastern = (text: string): boolean =>
  /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text);

function from(
  slot: Slot,
  spell: (value: string, placed: PlacedField, person: Person) => (string | undefined)[] = (value) => [value],
): Shape {
  return (person, placed) =>
    person.all(slot).map(({ value, facts }) => ({
      spellings: spell(value, placed, person).filter((each) => each !== undefined),
      facts,
    }));
}

function joined(parts: (KnownValue | undefined)[], separator: string): SpelledValue[] {
  const known = parts.filter((part) => part !== undefined);
  return [{ spellings: [known.map(({ value }) => value).join(separator)], facts: known.flatMap(({ facts }) => facts) }];
}

const fullName: Shape = (person) => {
  const [name, given, family] = [person.one('name'), person.one('givenName'), person.one('familyName')];
  const isWhole = name && [given, family].every((part) => !part || name.value.includes(part.value));
  if (isWhole) return joined([name], '');
  return joined(isEastern(`${family?.value}`) ? [family, given] : [given, family], ' ');
};

const middleName = from('name', (name, { field }, person) => {
  const [given = '', family = ''] = [person.one('givenName')?.value, person.one('familyName')?.value];
  const middle =
    family && name.startsWith(given) && name.endsWith(family) ? name.slice(given.length, -family.length).trim() : '';
  return /initial/i.test(questionOf(field)) ? [middle[0]] : [middle, middle[0]];
});

/** A label in hiragana asks for hiragana, and any other for katakana. */
function kana(part: number | undefined): Shape {
  return from('nameReading', (reading, { field }) => {
    const words = reading.split(/\s+/);
    const text = part === undefined ? reading : words.length === 2 ? (words[part] as string) : '';
    const shifted = (range: RegExp, by: number): string =>
      text.replace(range, (letter) => String.fromCharCode(letter.charCodeAt(0) + by));
    const both = [shifted(/[ぁ-ゖ]/g, 0x60), shifted(/[ァ-ヶ]/g, -0x60)];
    const ordered = /ふりがな|ひらがな|せい|めい|かな/.test(`${questionOf(field)} ${field.placeholder}`)
      ? both.reverse()
      : both;
    return ordered.flatMap((each) => [each, each.replace(' ', '\u3000'), each.replace(/\s/, '')]);
  });
}

function countryOf(person: Person, { field }: PlacedField): string | undefined {
  const locale = localeOf(field.language);
  const ofLanguage = { ja: 'JP', ko: 'KR' }[locale?.language ?? ''];
  return countryCodeOf(person.one('country')?.value ?? '') ?? ofLanguage;
}

/** Cuts a value at the lengths of its boxes. */
function cut(text: string, { boxes, box }: PlacedField): string | undefined {
  const before = boxes.slice(0, box).reduce((sum, { maxLength }) => sum + maxLength, 0);
  const isSized = boxes.slice(0, -1).every(({ maxLength }) => maxLength > 0);
  return isSized
    ? text.slice(before, box === boxes.length - 1 ? undefined : before + (boxes[box]?.maxLength ?? 0))
    : undefined;
}

const phone = from('phone', (said, placed, person) => {
  const { boxes, box, near, kind } = placed;
  const parsed = parsePhone(said, countryOf(person, placed));
  if (kind === 'tel-country-code') {
    const code = parsed?.countryCallingCode;
    const names =
      parsed?.country && placed.field.options.length > 0 ? countrySpellings(parsed.country, placed.field.language) : [];
    return code ? [...names, `+${code}`, code, `00${code}`] : [];
  }
  if (kind !== 'tel' || near.has('tel-area-code'))
    return [phoneGroups(said, parsed, 2)?.[Number(kind !== 'tel-area-code')]];
  if (boxes.length === 1) return phoneSpellings(said, parsed, near.has('tel-country-code'));
  const groups = phoneGroups(said, parsed, boxes.length);
  const fits = groups?.every((group, at) => group.length <= (boxes[at]?.maxLength || group.length));
  return [fits ? groups?.[box] : cut(digitsOf(parsed?.formatNational() ?? said), placed)];
});

const postalCode = from('postalCode', (code, placed) => {
  const [bare, groups] = [code.replace(/[\s-]/g, ''), code.replace(/^(\d{3})(\d{4})$/, '$1-$2').split(/[\s-]/)];
  if (placed.boxes.length === 1)
    return [code, bare, groups.join('-'), /^\d{5}-\d{4}$/.test(code) ? groups[0] : undefined];
  return [groups.length === placed.boxes.length ? groups[placed.box] : cut(bare, placed)];
});

const unitAtEdge = /^((?:flat|apt\.?|unit) \w+), |,? ((?:apt\.?|apartment|flat|unit|suite|#) ?\w{1,5})$/i;
const numberAtEdge = /^(\d{1,5}\p{L}?),? |,? (?:n[ro.º°]{1,2} ?)?(\d{1,5}(?: ?\p{L}|[-/]\d{1,3})?)$/u;

/** The street line, and the flat or building, which the user may have said as part of it. */
function streetOf(person: Person): { line?: KnownValue; unit?: KnownValue } {
  const street = person.one('street');
  const [, leading, trailing] = unitAtEdge.exec(street?.value ?? '') ?? [];
  const unit = leading ?? trailing;
  return {
    line: street && { ...street, value: street.value.replace(unitAtEdge, '') },
    unit: person.one('unit') ?? (street && unit ? { ...street, value: unit } : undefined),
  };
}

/** "Richmond, Virginia 23220", but "10115 Berlin". Without a country, the place of the house number decides. */
function townOf(person: Person, isNumberFirst: boolean): KnownValue[] {
  const [city, region, code] = [person.one('city'), person.one('region'), person.one('postalCode')];
  const country = countryCodeOf(person.one('country')?.value ?? '');
  const isCodeLast = country ? /US|CA|AU|NZ|GB|IE|IN|BR/.test(country) : isNumberFirst;
  return (isCodeLast ? (region ? [[city], [region, code]] : [[city, code]]) : [[code, city]])
    .flatMap((parts) => joined(parts, ' '))
    .flatMap(({ spellings: [value], facts }) => (value ? [{ value, facts }] : []));
}

const streetLine: Shape = (person, { near, kind }) => {
  const { line, unit } = streetOf(person);
  if (!line) return [];
  const [, leading, trailing] = numberAtEdge.exec(line.value) ?? [];
  if (kind === 'house-number') return [{ spellings: [leading ?? trailing ?? ''], facts: line.facts }];
  const street = near.has('house-number') ? { ...line, value: line.value.replace(numberAtEdge, '') } : line;
  const flat = near.has('address-line2') || near.has('unit') ? undefined : unit;
  const unasked = (other: FieldKind, slot: Slot): KnownValue | undefined =>
    near.has(other) ? undefined : person.one(slot);
  if (isEastern(line.value))
    return joined(
      [
        unasked('address-level1', 'region'),
        unasked('address-level2', 'city'),
        street,
        flat && { ...flat, value: ` ${flat.value}` },
      ],
      /\p{sc=Hangul}/u.test(line.value) ? ' ' : '',
    );
  const isAlone = !near.has('address-level2') && !near.has('postal-code');
  return joined([street, flat, ...(isAlone ? townOf(person, leading !== undefined) : [])], ', ');
};

const secondLine: Shape = (person, { kind, near }) =>
  kind === 'address-line2' && near.has('unit') ? [] : joined([streetOf(person).unit], '');

const birth = (unit: keyof DateParts): Shape =>
  from('birthDate', (said, { field }) => {
    const number = datePartsOf(said)[unit];
    return number ? partSpellings(unit, number, field) : [];
  });

/** The present job first, then earlier ones. A title goes with the employer of its time. */
const job: Shape = (person, { kind, entry }) => {
  const employers = [...person.all('employer'), ...person.past('employer')];
  const isBetweenJobs = person.all('employer').length === 0;
  const employer = (isBetweenJobs ? [undefined, ...employers] : employers)[entry];
  if (kind === 'organization') return joined([employer], '');
  const [held] = employer?.facts ?? [];
  const wasThen = ({ facts: [title] }: KnownValue): boolean =>
    title !== undefined &&
    held !== undefined &&
    title.from < (held.to ?? Number.POSITIVE_INFINITY) &&
    (title.to ?? Number.POSITIVE_INFINITY) > held.from;
  return joined(
    [entry === 0 ? person.one('jobTitle') : [...person.past('jobTitle'), ...person.all('jobTitle')].find(wasThen)],
    '',
  );
};

const levels: [RegExp, string[]][] = [
  [/\bph\.? ?d|doctor/i, ['Doctorate', 'PhD', 'Doctoral degree', 'Doctor of Philosophy']],
  [/\bmaster|\bm\.?(?:sc?|a|eng|ba)\b/i, ["Master's degree", "Master's", 'Masters', 'Master']],
  [/\bbachelor|\bb\.?(?:sc?|a|eng)\b/i, ["Bachelor's degree", "Bachelor's", 'Bachelors', 'Bachelor']],
];

/** A degree goes with the school that it was named with, and else by order. */
const study: Shape = (person, { kind, entry, field }) => {
  const school = person.all('school')[entry];
  if (kind === 'school') return joined([school], '');
  const degrees = person.all('education');
  const degree =
    degrees.find(
      ({ facts }) =>
        degrees.length > 1 &&
        facts[0]?.evidence[0] &&
        facts[0].evidence[0].quote === school?.facts[0]?.evidence[0]?.quote,
    ) ?? degrees[entry];
  const level = field.options.length > 0 ? levels.find(([name]) => name.test(degree?.value ?? ''))?.[1] : undefined;
  return degree ? [{ spellings: [degree.value, ...(level ?? [])], facts: degree.facts }] : [];
};

const profileSites = /linkedin|github|gitlab|twitter|mastodon|instagram|behance|dribbble|orcid|stackoverflow/i;

const link = from('link', (address, { field }) => {
  const [wanted, has] = [`${questionOf(field)} ${field.name}`, address].map((text) =>
    profileSites.exec(text)?.[0].toLowerCase(),
  );
  return wanted === has ? [/^https?:/i.test(address) ? address : `https://${address}`, address] : [];
});

const shapes: Partial<Record<FieldKind, Shape>> = {
  name: fullName,
  'given-name': from('givenName'),
  'additional-name': middleName,
  'family-name': from('familyName'),
  nickname: from('nickname'),
  'kana-name': kana(undefined),
  'kana-family-name': kana(0),
  'kana-given-name': kana(1),
  email: from('email'),
  tel: phone,
  'tel-country-code': phone,
  'tel-area-code': phone,
  'tel-local': phone,
  'address-line1': streetLine,
  'street-name': streetLine,
  'house-number': streetLine,
  'address-line2': secondLine,
  unit: secondLine,
  'address-level2': from('city'),
  'address-level1': from('region', (name, placed, person) => regionSpellings(name, countryOf(person, placed))),
  'postal-code': postalCode,
  country: from('country', (name, { field }) => countrySpellings(name, field.language)),
  bday: from('birthDate', (said, { field }) => dateSpellings(datePartsOf(said), field)),
  'bday-day': birth('day'),
  'bday-month': birth('month'),
  'bday-year': birth('year'),
  organization: job,
  'organization-title': job,
  school: study,
  degree: study,
  url: link,
};

/** What the person's facts give for a field, best first. */
export function valuesFor(person: Person, placed: PlacedField): SpelledValue[] {
  return (shapes[placed.kind]?.(person, placed) ?? []).filter(({ spellings }) => spellings.some(Boolean));
}
