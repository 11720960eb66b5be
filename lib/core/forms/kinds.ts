/** What a field can be recognised as, with the WHATWG autocomplete token for it where there is one. */
const tokens = {
  none: 'none',
  name: 'name',
  'honorific-prefix': 'honorific-prefix',
  'given-name': 'given-name',
  'additional-name': 'additional-name',
  'family-name': 'family-name',
  nickname: 'nickname',
  'kana-name': 'none',
  'kana-given-name': 'none',
  'kana-family-name': 'none',
  email: 'email',
  tel: 'tel',
  'tel-country-code': 'tel-country-code',
  'tel-area-code': 'tel-area-code',
  'tel-local': 'tel-local',
  'tel-extension': 'tel-extension',
  'address-line1': 'address-line1',
  'address-line2': 'address-line2',
  'address-line3': 'address-line3',
  'street-name': 'address-line1',
  'house-number': 'none',
  /** A flat, floor, stair or building. */
  unit: 'address-line2',
  'address-level3': 'address-level3',
  'address-level2': 'address-level2',
  'address-level1': 'address-level1',
  'postal-code': 'postal-code',
  country: 'country',
  bday: 'bday',
  'bday-day': 'bday-day',
  'bday-month': 'bday-month',
  'bday-year': 'bday-year',
  sex: 'sex',
  organization: 'organization',
  'organization-title': 'organization-title',
  school: 'none',
  degree: 'none',
  url: 'url',
  /** A tax, passport or other official number. */
  identifier: 'none',
  username: 'username',
  search: 'none',
  /** A password, a one-time code, or part of a card or bank account. */
  secret: 'none',
} as const;

export type FieldKind = keyof typeof tokens;
export const fieldKinds = Object.keys(tokens) as FieldKind[];
export const tokenOf = (kind: FieldKind): string => tokens[kind];

const synonyms: Record<string, FieldKind> = {
  'street-address': 'address-line1',
  'country-name': 'country',
  'tel-national': 'tel',
  'tel-local-prefix': 'tel-local',
  'tel-local-suffix': 'tel-local',
};

export function kindOfToken(token: string): FieldKind | undefined {
  if (/^cc-|password$|^one-time-code$/.test(token)) return 'secret';
  return Object.hasOwn(synonyms, token)
    ? synonyms[token]
    : fieldKinds.find((kind) => token !== 'none' && tokens[kind] === token);
}
