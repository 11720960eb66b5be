import type { Field } from '../../../core/forms/field';
import { type FieldKind, tokenOf } from '../../../core/forms/kinds';
import type { Labelling, Observation } from '../../../learning/labeller';
import { type FieldObservation, observationsOf, observeField } from './observe';
import { reconsidered } from './reconsider';

/** A field with more than this chance of being a secret is left alone, unless its autocomplete token says otherwise. */
const secretEnough = 0.08;
const sureEnough = 0.8;
/** How much likelier a kind becomes when the field's token names it, and when its label or type does. */
const [declaredOdds, namedOdds] = [5, 3];

/** The training pages have no labels for these kinds, so they are recognised by their cue words alone. */
const unlabelled: FieldKind[] = ['url', 'school', 'degree', 'kana-name', 'tel-extension', 'search'];
/** Unlike "area" and "district", these never mean a city or a region. */
const neighbourhood = /^(?:bairro|barrio|colonia|stadtteil|ortsteil|quartier|neighbou?rhood)\b/;

/** False for controls that are left out of recognition, also as neighbours. */
export const takesText = ({ type }: Field): boolean => !/^(?:checkbox|file|range|color)$/.test(type);

/** The kind where a fixed rule decides it, without the model. */
function ruledKind({ field, declared, cues, texts }: FieldObservation): FieldKind | undefined {
  if (field.type === 'password' || declared === 'secret') return 'secret';
  if (/card ?holder|card ?owner/.test(`${texts.name} ${texts.id}`)) return 'secret';
  const says = [cues.label, cues.placeholder].find(({ length }) => length > 0) ?? cues.name;
  if (says.includes('secret') && says.every((cue) => !/^(?:email|tel|postal-code|address|username|country)/.test(cue)))
    return 'secret';
  // Trust a declared part of a birth date, which the model would take for a card's expiry.
  if (declared?.startsWith('bday-')) return declared;
  if (texts.label.split(' ').length > 4 || field.type === 'textarea') return undefined;
  if (says.join() === 'address-level3' && !declared && neighbourhood.test(texts.label || texts.placeholder))
    return 'address-level3';
  // A list called "Vorwahl" is one of countries.
  if (says.join() === 'tel-area-code' && field.options.length === 0) return 'tel-area-code';
  return unlabelled.find((kind) => says.join() === kind);
}

/** Kinds that share a token, as a street and a first address line do, count together. */
function likeliest({ chances }: Labelling, { declared, cues, field }: FieldObservation): FieldKind {
  if ((chances.get('secret') ?? 0) > (declared ? sureEnough : secretEnough)) return 'secret';
  const weighed = ([...chances] as [FieldKind, number][]).map(([kind, chance]) => {
    const isDeclared = declared !== undefined && tokenOf(kind) === tokenOf(declared);
    return {
      kind,
      chance:
        chance * (isDeclared ? declaredOdds : 1) * (kind === cues.label.at(-1) || kind === field.type ? namedOdds : 1),
    };
  });
  const sum = (some: typeof weighed): number => some.reduce((total, { chance }) => total + chance, 0);
  const { kind } = weighed.reduce((best, each) => (each.chance > best.chance ? each : best));
  const alike = weighed.filter(
    (each) => each.kind === kind || (tokenOf(kind) !== 'none' && tokenOf(each.kind) === tokenOf(kind)),
  );
  return sum(alike) >= sureEnough * sum(weighed) ? kind : (declared ?? 'none');
}

export function kindsBy(label: (observation: Observation) => Labelling, fields: Field[]): FieldKind[] {
  const observed = fields.filter(takesText).map(observeField);
  const observations = observationsOf(observed);
  const guesses = observed.map((reading, at) => ({
    ...reading,
    kind: ruledKind(reading) ?? likeliest(label(observations[at] as Observation), reading),
  }));
  const found = new Map(guesses.map((guess, at) => [guess.field, reconsidered(guess, guesses, at)]));
  return fields.map((field) => found.get(field) ?? 'none');
}
