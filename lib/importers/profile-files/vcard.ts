import { type Claim, self } from '../../core/fact';
import { factPlaceOf } from '../../core/forms/identity';
import type { Slot } from '../../core/slots';
import { cardsIn, type Property } from './vcard-lines';

const own = (slot: Slot, value = ''): Claim => ({ subject: self, slot, value });
const isPreferred = ({ types }: Property): boolean => /pref(?!=(?:[2-9]|\d\d))/.test(types);

function birthDateOf(value: string, types: string): string {
  const [, year, month, day] = /^(\d{4}|--)-?(\d\d)-?(\d\d)(?:T|$)/.exec(value) ?? [];
  if (!month || !day || Number(month) > 12 || Number(day) > 31) return '';
  // Apple's cards write an unknown year as 1604.
  if (year !== '--' && !types.includes('omit-year')) return `${year}-${month}-${day}`;
  return new Date(2000, Number(month) - 1, Number(day)).toLocaleDateString('en', { month: 'long', day: 'numeric' });
}

function claimsOf({ name, types, parts }: Property, isWork: boolean): Claim[] {
  const at = (slot: Slot, value = ''): Claim => ({ ...factPlaceOf(slot, isWork ? 'work' : 'home'), value });
  const [first, second] = parts;
  const whole = parts.join(';');
  switch (name) {
    case 'FN':
      return [own('name', whole)];
    case 'N':
      return [own('givenName', second), own('familyName', first)];
    case 'NICKNAME':
      return [own('nickname', whole.split(',')[0])];
    case 'EMAIL':
      return [at('email', whole.replace(/^mailto:/i, ''))];
    case 'TEL':
      return /fax|pager/.test(types) ? [] : [at('phone', first?.replace(/^tel:/i, ''))];
    case 'ADR': {
      const [street, ...rest] = (parts[2] ?? '').split(/\s*[\r\n]\s*/);
      const unit = [second, ...rest].filter(Boolean).join(', ');
      const places = (['city', 'region', 'postalCode', 'country'] as const).map((slot, place) =>
        at(slot, parts[3 + place]),
      );
      return [at('street', street || first), at('unit', unit), ...places];
    }
    case 'BDAY':
      return [own('birthDate', birthDateOf(whole, types))];
    case 'ORG':
      return [own('employer', first)];
    case 'TITLE':
      return [own('jobTitle', whole)];
    case 'URL':
    case 'SOCIALPROFILE':
    case 'X-SOCIALPROFILE':
      return /^(?:https?:\/\/)?[\w-]+\./i.test(whole) ? [own('link', whole)] : [];
    default:
      return [];
  }
}

function claimsIn(card: Property[]): Claim[] {
  const named = (name: string): Property[] => card.filter((each) => each.name === name);
  const labels = new Map(named('X-ABLABEL').map(({ group, parts }) => [group, parts[0]]));
  const isWork = ({ types, group }: Property): boolean =>
    /\bwork\b/i.test(`${types.replace(/label="[^"]*"/, '')} ${labels.get(group)}`);
  const ordered = card.toSorted((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)));
  // Two home addresses must not be mixed.
  const addresses = [false, true].map((atWork) =>
    ordered.find((each) => each.name === 'ADR' && each.parts.some(Boolean) && isWork(each) === atWork),
  );
  const reading = ['LAST', 'FIRST'].flatMap((part) => named(`X-PHONETIC-${part}-NAME`)[0]?.parts ?? []).join(' ');
  return [
    ...ordered
      .filter((each) => each.name !== 'ADR' || addresses.includes(each))
      .flatMap((each) => claimsOf(each, isWork(each))),
    own('nameReading', /[ぁ-ヶ]/.test(reading) ? reading : ''),
  ];
}

/** What each card of a vCard 2.1, 3 or 4 says, with preferred values first. Some values are empty. */
export const readVCards = (bytes: Uint8Array): Claim[][] => cardsIn(bytes).map(claimsIn);
