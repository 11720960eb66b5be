import { iso31661 } from 'iso-3166/1.js';
import { iso31662 } from 'iso-3166/2.js';
import { plainWords } from '../../../core/forms/cues';

const languages = ['en', 'de', 'es', 'fr', 'it', 'pt', 'nl', 'pl', 'ru', 'ja', 'ko', 'zh'];
const otherNames: Record<string, string[]> = {
  US: ['USA', 'U.S.', 'America', 'the States', 'アメリカ'],
  GB: ['UK', 'Great Britain', 'Britain', 'England', 'Scotland', 'Wales'],
  NL: ['Holland', 'The Netherlands'],
  KR: ['Korea', 'Republic of Korea', 'Korea (South)', '한국'],
  CZ: ['Czech Republic'],
  TR: ['Turkey'],
  AE: ['UAE'],
};

/** A page's `lang` can be anything. */
export function localeOf(language: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(language);
  } catch {
    return undefined;
  }
}

const displays = new Map<string, Intl.DisplayNames>();

function nameIn(language: string, code: string): string[] {
  const display = displays.get(language) ?? new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  displays.set(language, display);
  return [display.of(code) ?? []].flat();
}

function namesOf({ alpha2, alpha3, name }: (typeof iso31661)[number], first: string[] = []): string[] {
  const names = [...first, ...languages].flatMap((language) => nameIn(language, alpha2));
  return [...names, name, ...(otherNames[alpha2] ?? []), alpha2, alpha3];
}

let countries: Map<string, (typeof iso31661)[number]> | undefined;

function countryNamed(name: string): (typeof iso31661)[number] | undefined {
  countries ??= new Map(iso31661.flatMap((country) => namesOf(country).map((each) => [plainWords(each), country])));
  return countries.get(plainWords(name)) ?? countries.get(plainWords(name).replace(/^the /, ''));
}

export const countryCodeOf = (name: string): string | undefined => countryNamed(name)?.alpha2;

/** The ways to write a country: in the page's language, as the user said it, in others, and as codes. */
export function countrySpellings(name: string, language: string): string[] {
  const country = countryNamed(name);
  const page = localeOf(language)?.language;
  return country ? [...(page ? nameIn(page, country.alpha2) : []), name, ...namesOf(country)] : [name];
}

/** Where the country is not known, a region's code is read as one of these, in this order. */
const usesRegionCodes = ['US', 'CA', 'AU', 'BR', 'MX', 'IN', 'DE', 'ES', 'IT', 'JP'];

/** The ways to write a state or province: as the user said it, by its name, and by its code. */
export function regionSpellings(name: string, country: string | undefined): string[] {
  const wanted = plainWords(name);
  const spellings = ({ name: full, code }: (typeof iso31662)[number]): string[] => [full, code.slice(3), code];
  const region = (country ? [country] : usesRegionCodes)
    .flatMap((code) => iso31662.filter((each) => each.code.startsWith(code)))
    .find((each) => spellings(each).some((spelling) => plainWords(spelling) === wanted));
  const bare = name.replace(/(?<=..)[都府県省]$/, '');
  const suffixed = /^\p{sc=Han}+$/u.test(name) ? [bare, ...[...'都府県省市'].map((suffix) => bare + suffix)] : [];
  return [name, ...suffixed, ...(region ? spellings(region) : [])];
}
