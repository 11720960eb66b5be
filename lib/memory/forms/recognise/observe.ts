import { cuesIn, type FieldCue, plainWords } from '../../../core/forms/cues';
import type { Field } from '../../../core/forms/field';
import { type FieldKind, kindOfToken } from '../../../core/forms/kinds';
import type { Observation } from '../../../learning/labeller';
import { optionShapes } from './option-shapes';

const places = [
  'label',
  'placeholder',
  'name',
  'id',
  'hints',
  'before',
  'after',
  'around',
  'wrapper',
  'heading',
  'formHints',
] as const;
type Place = (typeof places)[number];

export type FieldObservation = {
  field: Field;
  texts: Record<Place, string>;
  cues: Record<Place, FieldCue[]>;
  /** The kind that its autocomplete token names. */
  declared?: FieldKind;
  /** The cues for the field's kind, from its autocomplete token and the most reliable text that has any. */
  gist: FieldCue[];
};

const longestText = 100;
const wordsRead = 10;

export function observeField(field: Field): FieldObservation {
  const texts = Object.fromEntries(
    places.map((place) => [place, plainWords(field[place].slice(0, longestText * 2))]),
  ) as FieldObservation['texts'];
  const cues = Object.fromEntries(places.map((place) => [place, cuesIn(texts[place])])) as FieldObservation['cues'];
  const declared = field.autocomplete.split(' ').flatMap((token) => kindOfToken(token) ?? [])[0];
  const said = [cues.label, cues.placeholder, cues.name.slice(-1), cues.id.slice(-1), cues.around, cues.before].find(
    ({ length }) => length > 0,
  );
  return {
    field,
    texts,
    cues,
    declared,
    gist: field.type === 'password' ? ['secret'] : [...(declared ? [declared] : []), ...(said ?? []).slice(0, 2)],
  };
}

const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean);
const sizeOf = (count: number): number => Math.round(Math.log2(count + 1));

function piecesOf(word: string): string[] {
  const edged = `<${word.slice(0, 24)}>`;
  return Array.from({ length: Math.max(0, edged.length - 3) }, (_, at) => edged.slice(at, at + 4));
}

function ownNames({ field, texts, cues, declared }: FieldObservation): string[] {
  const shown = texts.label || texts.placeholder || texts.around || texts.before;
  const shownCues = cuesIn(shown.slice(0, longestText));
  const [said, coded] = [
    wordsOf(shown).slice(0, wordsRead),
    [texts.name, texts.id].flatMap((text) => wordsOf(text).slice(-4)),
  ];
  return [
    `type ${field.type}`,
    `mode ${field.inputMode}`,
    `declared ${declared ?? (/^(?:on|off|)$/.test(field.autocomplete) ? field.autocomplete : 'other')}`,
    `length ${field.maxLength > 20 ? 'long' : field.maxLength}`,
    `required ${field.required}`,
    `locked ${field.locked}`,
    `example ${field.placeholder
      .replace(/\p{L}[\p{L} ]*/gu, 'a')
      .replace(/\d+/g, (digits) => `${Math.min(digits.length, 9)}`)
      .slice(0, 5)}`,
    `words ${sizeOf(wordsOf(shown).length)}`,
    ...places.flatMap((place) => (texts[place] ? cues[place].map((cue) => `${place} ${cue}`) : [`no ${place}`])),
    ...[...cues.label, ...cues.placeholder, ...cues.name, ...cues.id].map((cue) => `own ${cue}`),
    `shown as ${shownCues.slice(0, 2).join()}`,
    `shown first ${shownCues[0]}`,
    `coded last ${cues.name.at(-1) ?? cues.id.at(-1)}`,
    `coded as ${(cues.name.length > 0 ? cues.name : cues.id).slice(-2).join()}`,
    `ends ${coded.at(-1)}`,
    ...said.map((word) => `says ${word}`),
    ...coded.map((word) => `coded ${word}`),
    ...[...said.slice(0, 3), ...coded.slice(-2), ...wordsOf(texts.name).slice(-2)].flatMap(piecesOf),
    ...optionShapes(field).map((shape) => `options ${shape}`),
  ];
}

function neighbourFeatures(
  observed: FieldObservation[],
  at: number,
  counts: Map<FieldCue, number>,
  size: number,
): string[] {
  const { field, gist } = observed[at] as FieldObservation;
  const near = (step: number): string[] => {
    const other = observed[at + step];
    if (other?.field.form !== field.form) return [`${step} nothing`];
    const isTwin = other.field.before === field.before;
    return [
      ...other.gist.map((cue) => `${step} ${cue}`),
      ...(Math.abs(step) === 1
        ? [`${step} ${isTwin ? 'twin' : other.field.type}`, `${step} ${other.gist[0]} and ${gist[0]}`]
        : []),
    ];
  };
  return [
    `fields ${sizeOf(size)}`,
    ...[-2, -1, 1, 2].flatMap(near),
    ...[...counts].flatMap(([cue, count]) => (count > Number(gist.includes(cue)) ? [`form has ${cue}`] : [])),
  ];
}

/** What the model sees of each field: its own words, and those of its neighbours and its form. */
export function observationsOf(observed: FieldObservation[]): Observation[] {
  const forms = new Map<number, { counts: Map<FieldCue, number>; size: number }>();
  for (const { field, gist } of observed) {
    const { counts, size } = forms.get(field.form) ?? { counts: new Map<FieldCue, number>(), size: 0 };
    for (const cue of new Set(gist)) counts.set(cue, (counts.get(cue) ?? 0) + 1);
    forms.set(field.form, { counts, size: size + 1 });
  }
  return observed.map((reading, at) => {
    const { counts, size } = forms.get(reading.field.form) ?? { counts: new Map<FieldCue, number>(), size: 0 };
    return {
      names: [...new Set([...ownNames(reading), ...neighbourFeatures(observed, at, counts, size)])],
      numbers: new Float32Array(),
    };
  });
}
