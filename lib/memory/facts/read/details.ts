import { type Assertion, self } from '../../../core/fact';
import type { Slot } from '../../../core/slots';
import { easternDetailsIn } from './eastern-details';
import { slotOfPlace } from './english/places';

const month = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}{0,6}\.?`;
const date = String.raw`(?:\d{1,2}(?:st|nd|rd|th|\.)?(?: of| de)? \p{L}{3,10}\.?(?:,?(?: de)? \d{4})?|${month} (?:the )?\d{1,2}(?!\d)(?:st|nd|rd|th)?(?:,? \d{4})?|\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|(?:\d{4}[年년] ?)?\d{1,2}[月월] ?\d{1,2}[日号일]|(?:${month} )?(?:19|20)\d\d)`;
const adjective =
  '(?:(?:new|work|personal|home|mobile|cell|current|main|private|office|business|contact|mailing|postal|shipping|full|neue|nuevo|nueva) ){0,2}';
const mine = String.raw`(?:\b(?:my|our|meine?|mi) ${adjective}|^${adjective}|私の|僕の|我的|제 |내 )`;
const is = `(?:(?: (?:is|ist|lautet|es|has changed to|changed to)|['’]s)(?: now| at)?:? | ?[:=,\uff1a-] ?|[は是는은] ?)`;
const reach = String.raw`\b(?:reach|contact|call|text|e-?mail|mail|message|find|write to) me (?:at|on|via) |\bI can be reached (?:at|on) `;
const email = String.raw`[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,4}`;
const phone = String.raw`\+?\(?\d[\d ().-]{5,18}\d`;
const link = String.raw`(?:https?://)?(?:[\w-]{1,63}\.){1,4}[a-z]{2,12}(?:/[\w./~%@-]{0,150}[\w/])?(?![\w@])`;
const nameAtEnd = String.raw`(?!(?:long|short|hard|rare|common|unusual|weird|wrong|missing)\b)((?:(?:van|von|de|da|der) ){0,2}[\p{L}'’-]{2,30})(?=[.,!]|$| and my )`;
const and = String.raw`(?:${mine}|\band )`;

/** Values that are known by their shape, after words that claim them for the user. */
const shapes = (
  [
    [
      'email',
      `(?:${and}(?:e-?mail(?:[ -]?address|-adresse)?|correo(?: electrónico)?|メール(?:アドレス)?|邮箱|이메일(?: 주소)?)${is}|${reach})(${email})`,
    ],
    ['email', `(${email}) is my `],
    ['email', String.raw`\bmy ${adjective}e-?mail(?: address)? \(?(${email})`],
    [
      'phone',
      `(?:${and}(?:(?:tele)?phone(?: number)?|number|mobile|cell|telefonnummer|handynummer|(?:número de )?teléfono|número|電話番号|电话(?:号码)?|手机号码?|전화번호)${is}|${reach}|${email},? or (?:at |on )?)(${phone})`,
    ],
    [
      'link',
      `(?:${and}(?:web ?site|site|homepage|blog|portfolio|github|gitlab|linkedin|mastodon|profile)(?: profile| page| url)?${is}|${reach})(${link})`,
    ],
    [
      'birthDate',
      String.raw`(?:\bI was born (?:in \p{L}{2,20} )?(?:on |in )?(?:the )?|^born (?:on |in )?|\bnací el |\bich bin am (?=.{4,24} geboren)|${and}(?:birthday|date of birth|birth ?date|dob|geburtstag|cumpleaños|誕生日|生年月日|生日|생일)${is}(?:on |am |el )?(?:the )?)(${date})`,
    ],
    [
      'postalCode',
      String.raw`${and}(?:zip(?: code)?|post(?:al)? ?code|postleitzahl|código postal|郵便番号|邮编|우편번호)${is}(\d{3,6}(?:-\d{3,4})?|[a-z]\w{1,3} ?\d\w{2})`,
    ],
    [
      'identifier',
      String.raw`${mine}((?:passport|licen[cs]e|tax|national insurance|social security|nhs|employee|student|member(?:ship)?|frequent flyer|insurance|id) (?:number|id|no\.?)${is}[a-z]{0,4}\d[\w-]{3,24})`,
    ],
    ['familyName', `${and}(?:surname|last name|family name|nachname|apellido)${is}${nameAtEnd}`],
    ['givenName', `${and}(?:first name|given name|vorname)${is}${nameAtEnd}`],
    ['pronouns', String.raw`(?:${mine}pronouns(?: are|:)|\bI (?:use|go by)) ((?:she|he|they|ze|xe)/\w{2,5})`],
  ] satisfies [Slot, string][]
).map(([slot, source]) => [slot, new RegExp(source, 'giu')] as const);
const atWork: Partial<Record<Slot, Slot>> = { email: 'workEmail', phone: 'workPhone' };

const addressCue = new RegExp(
  String.raw`(?:${mine}(?:address|adresse|dirección)${is}|\b(?:I|we)(?:['’]ve| have)? (?:now |just |currently )?(?:live (?:at|on)|moved to) |\bich wohne in der |\bvivo en (?:la )?)(.+)`,
  'iu',
);
const street =
  /^(?:(?:flat|apt\.?|unit) \w+, )?(?:\d{1,5}\p{L}? \p{L}[\p{L}'’ .-]{2,40}?|(?:rua|avenida|calle|via) [\p{L}'’ .-]{3,40}, \d{1,4}\p{L}?|\p{L}[\p{L}'’ .-]{3,40}? \d{1,4}\p{L}?)(?:,? (?:apt\.?|apartment|flat|unit|suite|#) ?\w{1,5})?(?=,| in |[.!]?$)/iu;
const streetWord =
  /\b(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|way|boulevard|blvd|court|ct|place|close|terrace|square|crescent|rua|rue|via|calle|avenida|plaza)\b|stra(?:ß|ss)e|str\.|weg|platz|gasse|allee/i;
/** A floor or a flat after the street, as in "3º Esq" and "apto 42". */
const floor = /^, (\d{1,2}\.?[ºª°](?: ?\p{L}{1,8}\.?)?|apto?\.? ?\w{1,5})(?=,|[.!]?$)/iu;
const postalCode = /\b(?:\d{4,5}(?:-\d{3,4})?|[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)\b/;

type Detail = [slot: Slot, value: string];

function addressIn(sentence: string): Detail[] {
  const address = addressCue.exec(sentence)?.[1] ?? '';
  const line = street.exec(address)?.[0];
  if (!line || !(streetWord.test(line) || /address/i.test(sentence))) return [];
  const unit = floor.exec(address.slice(line.length))?.[1];
  const rest = address.slice(line.length).replace(floor, '');
  const code = postalCode.exec(rest)?.[0];
  const parts = rest
    .replace(postalCode, '')
    .split(/,| in /)
    .map((part) => part.replace(/[.!]$/, '').trim())
    .filter(Boolean);
  const end = parts.findIndex((part) => !/^\p{Lu}[\p{L}.-]+(?: \p{L}[\p{L}.-]+){0,2}$/u.test(part));
  const places = parts.slice(0, end < 0 ? 3 : end).map((place, at): Detail => {
    const slot = slotOfPlace(place);
    return [slot === 'city' && at > 0 ? 'region' : slot, place];
  });
  const own: Detail[] = [
    ['street', line],
    ['unit', unit ?? ''],
    ['postalCode', code ?? ''],
  ];
  return [...places, ...own.filter(([, value]) => value)];
}

/** Contact details, addresses and dates of birth. */
export function detailsIn(sentence: string): Assertion[] {
  if (/^(?:if|is|what|should|would)\b/i.test(sentence)) return [];
  const found = shapes.flatMap(([slot, shape]): Detail[] => {
    const matches = [...sentence.matchAll(shape)];
    return matches.map(([whole, value = '']) => [
      (/\b(?:work|office|business) /i.test(whole) && atWork[slot]) || slot,
      value.replace(/\.$/, ''),
    ]);
  });
  return [...addressIn(sentence), ...easternDetailsIn(sentence), ...found].map(([slot, value]) => ({
    subject: self,
    slot,
    value,
    stance: 'holds',
    confidence: 0.95,
  }));
}
