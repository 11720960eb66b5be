import type { SubjectKind } from '../../../core/subject';

const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** The countries, and the cities and continents that name a time zone. */
const places = new Set(
  [
    ...letters.flatMap((first) => letters.flatMap((second) => regions.of(first + second) ?? [])),
    ...Intl.supportedValuesOf('timeZone').flatMap((zone) => zone.replaceAll('_', ' ').split('/')),
  ].map((name) => name.toLowerCase()),
);

const heads: [SubjectKind, RegExp][] = [
  [
    'organisation',
    /\b(?:universit\w+|college|institute|school|academy|company|corporation|group|bank|foundation|association|society|agency|organi[sz]ation|council|ministry|department|committee|commission|union|party|club|airlines|labs?|studios?|hospital)\b/,
  ],
  [
    'place',
    /^(?:mount|mt|lake|san|santa|north|south|east|west) | (?:city|park|street|avenue|road|square|river|lake|islands?|beach|bay|valley|mountains?|canyon|coast|county|district|museum|temple|shrine|castle|palace|tower|bridge|station|airport|gardens?|trail|market)$/,
  ],
  ['project', /^project | (?:project|initiative)$/],
];

const before: [SubjectKind, RegExp][] = [
  [
    'person',
    /\b(?:mrs?|ms|dr|prof|professor|president|sir|friend|sister|brother|wife|husband|partner|son|daughter|mother|father|cousin|aunt|uncle|niece|nephew|colleague|coworker|boss|manager|neighbou?r|author|director|actor|singer|artist|(?:written|directed|book|novel) by|met|dear)$/,
  ],
  ['organisation', /\b(?:(?:work\w*|job|intern\w*|engineer|employed) (?:at|for)|joined|company|startup|ceo of)$/],
  [
    'place',
    /\b(?:(?:trip|travel\w*|mov\w+|fl\w+|went) to|(?:liv\w+|stay\w*|based|born|hotels?) in|visit(?:ed|ing)|near|city of)$/,
  ],
  ['project', /\b(?:project|working on|codenamed?)$/],
];

const after: [SubjectKind, RegExp][] = [
  ['person', /^(?:said|says|told|wrote|writes|argues|argued|who|died)$/],
  ['organisation', /^(?:inc|ltd|llc|gmbh|corp|plc|announced|acquired)$/],
  ['project', /^(?:project|library|framework|repository|repo)$/],
];

/** What a name is, by its own words, the two before it and the one after it. All are in lower case. */
export function kindOfName(name: string, previous: string, next: string): SubjectKind {
  const find = (cues: [SubjectKind, RegExp][], text: string): SubjectKind | undefined =>
    cues.find(([, cue]) => cue.test(text))?.[0];
  const told = (name.includes(' ') ? find(heads, name) : undefined) ?? find(before, previous) ?? find(after, next);
  return places.has(name) && told !== 'person' ? 'place' : (told ?? 'name');
}
