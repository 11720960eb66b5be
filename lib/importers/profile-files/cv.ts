import { type Claim, self } from '../../core/fact';
import type { Slot } from '../../core/slots';
import { cvSectionsOf } from './cv-sections';

const own = (slot: Slot, value = ''): Claim => ({ subject: self, slot, value });

const date = String.raw`(?:\b(?:jan|feb|m[aä]r|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\p{L}{0,6}\.? |\d\d?[/.])?(?:19|20)\d\d(?:[-/.]\d\d\b)?`;
const present = '(?:presente?|current(?:ly)?|now|today|ongoing|date|heute|aujourd.hui|présent|actualidad|現在)';
const ongoing = new RegExp(
  String.raw`${date} ?(?:[-–—~〜]+|to|bis) ?${present}|\b(?:since|seit|depuis|desde) ${date}`,
  'iu',
);
const dates = new RegExp(String.raw`\(?(?:${ongoing.source}|${date}(?: ?(?:[-–—]+|to) ?${date})?)\)?`, 'giu');
const role =
  /(?:engineer|developer|manager|designer|analyst|director|consultant|scientist|architect|officer|assistant|specialist|coordinator|administrator|teacher|nurse|accountant|researcher|technician|founder|president|editor|writer|associate|advis[eo]r|supervisor|representative|executive|tester|programmer|professor|lecturer|entwickler(?:in)?|ingenieur(?:in)?|leiter(?:in)?|berater(?:in)?|ingénieure?|ingenier[oa])\b|\b(?:lead|head|chef|intern|owner|clerk|c[etfo]o|vp)\b/i;
const school = /universi|college|school|institut|academy|hochschule|école|escuela|polytechni|大学/i;
const degree = /\b(?:bachelor|master|doctor|diplom|licen[cs]|ph\.? ?d\b|mba\b)|\b[BM]\.?(?:Sc?|A|Eng)\b/i;
const isBullet = (line: string): boolean => /^[-•*▪◦·]/.test(line);

const piecesOf = (line: string): string[] =>
  line
    .replace(dates, '|')
    .split(/[|·•@]| [-–—] | (?:at|bei|chez) |,(?! (?:Inc|Ltd|LLC))/)
    .map((piece) => piece.replace(/^[\s:*-]+|[\s:]+$/g, ''))
    .filter(Boolean);

/** The employer and job title of the entry whose dates run to the present, read from the lines next to those dates. */
function presentJobIn(lines: string[]): Claim[] {
  const at = lines.findIndex((line) => ongoing.test(line) && !isBullet(line));
  if (at < 0) return [];
  const isHeader = (line: string | undefined): line is string =>
    line !== undefined && !isBullet(line) && line.search(dates) < 0 && line.length < 80 && !/\p{L}{5}\.$/u.test(line);
  const beside = (step: number): string[] => {
    const [near, far] = [lines[at + step], lines[at + 2 * step]];
    return isHeader(near) ? [near, ...(isHeader(far) ? [far] : [])] : [];
  };
  // The first entry shows how many lines come before the dates.
  const above = beside(-1).slice(
    0,
    lines.findIndex((line) => line.search(dates) >= 0),
  );
  const pieces = [...above.toReversed(), lines[at] as string, ...beside(1)].flatMap(piecesOf).slice(0, 3);
  const title = pieces.find((piece) => role.test(piece));
  return title
    ? [
        own(
          'employer',
          pieces.find((piece) => piece !== title),
        ),
        own('jobTitle', title),
      ]
    : [];
}

function addressIn(line: string): Claim[] {
  const parts = line.replace(/^(?:address|adresse|anschrift|location): */i, '').split(/, */);
  const street = /^\d{1,5}\p{L}? \p{L}|^\p{L}[\p{L} .-]+ \d{1,4}\p{L}?$/u.test(parts[0] ?? '')
    ? parts.shift()
    : undefined;
  const unit = /^(?:apt|flat|unit|suite)\b/i.test(parts[0] ?? '') ? parts.shift() : undefined;
  const [, city, region, code, country] =
    /^([\p{L} .'-]+), ([A-Z]{2}|[\p{L} ]+(?= \d))(?: (\d{5}(?:-\d{4})?))?(?:, ([\p{L} ]+))?$/u.exec(parts.join(', ')) ??
    [];
  const [, leading, town, land] =
    /^(\d{4,5}(?:-\d{3})?) ([\p{L} .'-]+)(?:, ([\p{L} ]+))?$/u.exec(parts.join(', ')) ?? [];
  if (!(code || town || (city && (street || parts.length === 2)))) return [];
  return [
    own('street', street),
    own('unit', unit),
    own('city', city ?? town),
    own('region', region),
    own('postalCode', code ?? leading),
    own('country', country ?? land),
  ];
}

function contactIn(lines: string[]): Claim[] {
  const pieces = lines.flatMap((line) => line.split(/ [|·•] /));
  const first = (shape: RegExp): string | undefined => pieces.map((piece) => shape.exec(piece)?.[1]).find(Boolean);
  const isName = (piece: string): boolean =>
    /^(?:\p{Lu}[\p{L}'’.-]*(?: (?:van|von|de|da|der|\p{Lu}[\p{L}'’.-]*)){1,4}|\p{sc=Han}{1,4} \p{sc=Han}{1,4})$/u.test(
      piece,
    ) &&
    !/curriculum|r[eé]sum[eé]/i.test(piece) &&
    !role.test(piece);
  const name = first(/^name: *(.+)/i) ?? pieces.slice(0, 3).find(isName);
  const phones = pieces.flatMap((piece) => /(?<![\w/])\+?\(?\d[\d ().-]{6,18}\d(?![\w@])/.exec(piece) ?? []);
  const links = pieces.flatMap(
    (piece) => piece.match(/(?:https?:\/\/|\bwww\.|\b(?:linkedin|github|gitlab)\.com\/)[^\s,;)\]]+/gi) ?? [],
  );
  return [
    own(
      'name',
      name === name?.toUpperCase() ? name?.replace(/(?<=\p{L})\p{L}+/gu, (rest) => rest.toLowerCase()) : name,
    ),
    own('email', first(/([\w.+-]+@[\w-]+(?:\.[\w-]+)+)/)),
    own(
      'phone',
      phones.find((phone) => phone.replace(/\D/g, '').length > 8),
    ),
    own('birthDate', first(/^(?:date of birth|born|dob|geburtsdatum):? +(.*\d{4})/i)),
    ...(pieces.map(addressIn).find(({ length }) => length > 0) ?? []),
    ...links.map((link) => own('link', link)),
  ];
}

const mostListed = 15;

function listed(slot: Slot, lines: string[]): Claim[] {
  const entries = lines
    .flatMap((line) => line.replace(/^[^:]*:|\([^)]*\)|^[-*] /g, '').split(/[,;|·•]/))
    .map((entry) => entry.trim());
  return entries
    .filter((entry) => entry && entry.split(' ').length <= 3)
    .slice(0, mostListed)
    .map((entry) => own(slot, entry));
}

/** What a CV says of its writer today. Earlier jobs, and a referee's details, are left out. Some values are empty. */
export function readCv(text: string): Claim[] {
  const { contact, jobs, education, skills, languages } = cvSectionsOf(text);
  const studies = education.filter((line) => line.length < 160).flatMap(piecesOf);
  return [
    ...contactIn(contact.slice(0, 15)),
    ...presentJobIn(jobs),
    ...studies.flatMap((piece) =>
      school.test(piece) ? [own('school', piece)] : degree.test(piece) ? [own('education', piece)] : [],
    ),
    ...listed('skill', skills),
    ...listed('language', languages),
  ];
}
