import { isSupportedCountry, type PhoneNumber, parsePhoneNumberFromString } from 'libphonenumber-js/min';

/** A number without a country code is read as one of `country`. */
export function parsePhone(said: string, country: string | undefined): PhoneNumber | undefined {
  const phone = parsePhoneNumberFromString(
    said.replace(/^00/, '+'),
    country && isSupportedCountry(country) ? country : undefined,
  );
  return phone?.isPossible() ? phone : undefined;
}

export const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** With `hasCodeField`, the country code has a control of its own, and must not be doubled. */
export function phoneSpellings(said: string, phone: PhoneNumber | undefined, hasCodeField: boolean): string[] {
  if (!phone) return [said, digitsOf(said)];
  const national = phone.formatNational();
  const local = [national, digitsOf(national), national.match(/\d+/g)?.join('-') ?? '', phone.nationalNumber];
  return hasCodeField ? [phone.nationalNumber, ...local] : [said, phone.number, ...local, digitsOf(phone.number)];
}

/** The number in `count` boxes, by the groups that it is written in. */
export function phoneGroups(said: string, phone: PhoneNumber | undefined, count: number): string[] | undefined {
  const groups = (phone?.formatNational() ?? said).match(/\d+/g) ?? [];
  return groups.length < count ? undefined : [...groups.slice(0, count - 1), groups.slice(count - 1).join('')];
}
