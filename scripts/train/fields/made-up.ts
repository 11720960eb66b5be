import { blankField, type Field } from '../../../lib/core/forms/field';
import type { FieldKind } from '../../../lib/core/forms/kinds';
import { type FieldHint, phrases } from '../../../lib/core/forms/phrases';

import { seededRandom } from '../../node/random';

export type LabelledForm = { fields: Field[]; kinds: (FieldKind | undefined)[] };

/**
 * Each part lists its variants, and a variant its fields. `a>b` is a field of kind `a` that is worded as `b`, and `a>`
 * one without words of its own.
 */
const parts = {
  name: [
    'name',
    'given-name family-name',
    'given-name additional-name family-name',
    'family-name given-name',
    'given-name family-name nickname',
  ],
  kana: [
    'name kana-name',
    'family-name given-name kana-family-name kana-given-name',
    'family-name>name given-name> kana-family-name>kana-name kana-given-name>',
  ],
  contact: ['email tel', 'email', 'tel email', 'email tel-country-code tel', 'tel tel> tel> email'],
  west: [
    'address-line1 address-line2 address-level2 address-level1 postal-code country',
    'street-name house-number postal-code address-level2 country',
    'address-level2 country',
    'address-line1 postal-code address-level2',
  ],
  east: [
    'postal-code postal-code> address-level1 address-level2 address-line1 address-line2',
    'postal-code address-level1 address-level2 address-line1 address-line2',
    'postal-code address-line1 address-line2',
  ],
  birth: [
    'bday',
    'bday sex',
    'bday-day>bday bday-month> bday-year>',
    'bday-year>bday bday-month> bday-day>',
    'bday-month>bday bday-day> bday-year>',
    '',
  ],
  work: [
    'organization organization-title',
    'organization organization-title none>other none>other',
    'school degree url url',
    'organization-title organization school degree url',
    'organization url',
    '',
  ],
  end: [
    'none>year none>year',
    'none>month none>year',
    'none>other',
    'none>question none>question',
    'none>question',
    'secret secret',
    'username secret',
    'identifier',
    'search',
    '',
  ],
};

const questions =
  `Why do you want to work at our company?|How did you hear about us?|Dietary requirements|Describe your experience in this role|
Which city would you like to visit?|Tell us about a project|Accessibility needs|Salary expectations|Project name|Team name|Pet's name|T-shirt size|
When can you start?|Cover letter|Title of your talk|Years of experience|Anything else we should know?|志望動機|自己PR|アレルギー|자기소개|自我介绍`.split(
    /\|\s*/,
  );

const asides = ['*', '(optional)', 'profile', 'here', '（必須）', '（全角）', '입력'];

const counting = (first: number, last: number): Field['options'] =>
  Array.from({ length: last - first + 1 }, (_, at) => ({ value: `${first + at}`, text: `${first + at}` }));
const listed = (texts: string): Field['options'] => texts.split(' ').map((text) => ({ value: text, text }));
const options: Partial<Record<FieldKind, Field['options']>> = {
  'bday-day': counting(1, 31),
  'bday-month': counting(1, 12),
  'bday-year': counting(1920, 2020),
  country: listed('Portugal Spain France Other'),
  degree: listed('Bachelor Master Doctorate Other'),
};
const dateParts: Partial<Record<FieldKind, FieldHint>> = {
  'bday-day': 'day',
  'bday-month': 'month',
  'bday-year': 'year',
};
const scripts = [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u, /\p{sc=Hangul}/u, /^[ -~]+$/, /^[^ -~]|[à-ž]/];

/** Forms in languages, and with kinds of field, that saved pages hardly have. */
export function madeUpForms(count: number): LabelledForm[] {
  const random = seededRandom(7);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const phraseOf = (cue: string, script: RegExp): string => {
    const all = cue === 'question' ? questions : (phrases[cue as FieldKind]?.split(/,\s+/) ?? ['']);
    const fitting = all.filter((phrase) => script.test(phrase));
    return pick(fitting.length > 0 ? fitting : all);
  };
  return Array.from({ length: count }, (): LabelledForm => {
    const script = pick(scripts);
    const isEastern = scripts.indexOf(script) < 2;
    const layout = [
      script === scripts[0] && random() < 0.7 ? parts.kana : parts.name,
      parts.contact,
      isEastern ? parts.east : parts.west,
      parts.birth,
      parts.work,
      parts.end,
    ];
    const steps = layout.flatMap((variants) => (random() < 0.85 ? pick(variants).split(' ') : [])).filter(Boolean);
    const [place, isNamed] = [pick(['label', 'label', 'placeholder', 'before'] as const), random() < 0.5];
    const prefix = pick(['field_', 'f', 'q', 'entry.', 'input']);
    let before = '';
    const made = steps.map((step, at) => {
      const [kind, cue = kind] = step.split('>') as [FieldKind, string?];
      const phrase = cue && phraseOf(cue, script);
      const framed = /^kana-.+-/.test(cue)
        ? `${phraseOf('kana-name', script)}（${phrase}）`
        : `${phrase} ${pick(asides)}`;
      const words = phrase && pick([phrase, phrase, framed]);
      const part = dateParts[kind];
      if (words && place !== 'placeholder') before = words;
      const name = isNamed
        ? `${phraseOf(part ? 'bday' : kind, /^[a-z ]+$/)} ${part ?? ''}`.trim().replaceAll(' ', '_')
        : `${prefix}${at}`;
      const choices = random() < 0.6 ? (options[kind] ?? options[`bday-${cue}` as FieldKind]) : undefined;
      const type = choices
        ? pick(part || kind === 'none' ? ['select'] : ['select', 'radio'])
        : kind === 'none' && random() < 0.6
          ? 'textarea'
          : pick(['text', { email: 'email', tel: 'tel', url: 'url', bday: 'date' }[kind as string] ?? 'text']);
      const after = part ? phraseOf(part, script) : '';
      return {
        kind,
        field: {
          ...blankField,
          type,
          name,
          before,
          after,
          options: choices ?? [],
          required: random() < 0.4,
          ...(words && { [place]: words }),
          ...(type === 'email' && random() < 0.3 && { label: '', placeholder: 'you@example.org' }),
        },
      };
    });
    return { fields: made.map(({ field }) => field), kinds: made.map(({ kind }) => kind) };
  });
}
