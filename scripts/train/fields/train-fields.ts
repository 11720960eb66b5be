import type * as v from 'valibot';
import { type FieldKind, kindOfToken } from '../../../lib/core/forms/kinds';
import { type LabellerWeights, labeller } from '../../../lib/learning/labeller';
import { kindsBy, takesText } from '../../../lib/memory/forms/recognise/decide';
import { observationsOf, observeField } from '../../../lib/memory/forms/recognise/observe';
import type { SavedForm } from '../../eval/describe-page';
import { FormAnswers, formFigures, savedForms, tokensOf } from '../../eval/forms';
import { readAnswers } from '../../eval/set';
import { inFolds } from '../folds';
import { type Labelled, type Lessons, trainLabeller } from '../train-labeller';
import { type LabelledForm, madeUpForms } from './made-up';
import { sitesOf } from './sites';

type Answers = v.InferOutput<typeof FormAnswers>;
type Page = { id: string; form: SavedForm; site: number; examples: Labelled[] };

const lessons: Lessons = { members: 3, units: 24, draws: 160_000, rate: 0.012, dropout: 0.5, noise: 0, fewest: 4 };
const madeUpCount = 400;
/** A name that fewer sites have would only tell those sites apart. */
const fewestSites = 3;

/** Labels that have no token. Any other such label is not learned from. */
const untokened: Record<string, FieldKind> = {
  'address-housenumber': 'house-number',
  'address-streetname': 'street-name',
  street: 'street-name',
  apartment: 'unit',
  floor: 'unit',
  building: 'unit',
  stair: 'unit',
  block: 'unit',
  'address-extra': 'address-line2',
  'vat-number': 'identifier',
  'id-number': 'identifier',
  'phonetic-family-name': 'kana-family-name',
  'phonetic-given-name': 'kana-given-name',
};

function examplesOf({ fields, kinds }: LabelledForm): Labelled[] {
  const labels = kinds.filter((_, at) => fields[at] && takesText(fields[at]));
  return observationsOf(fields.filter(takesText).map(observeField)).flatMap((observation, at) => {
    const label = labels[at];
    return label ? [{ ...observation, label }] : [];
  });
}

function labelled({ fields, places }: SavedForm, answers: Answers[string]): LabelledForm {
  const kinds = places.map((place) => {
    const answer = answers.find(({ index }) => index === place);
    return answer?.score === false ? untokened[answer.label ?? ''] : answer && (kindOfToken(answer.expected) ?? 'none');
  });
  return { fields, kinds };
}

function pagesOf(forms: [string, SavedForm][], answers: Answers): Page[] {
  const sites = sitesOf(forms.map(([, form]) => form));
  return forms.map(([id, form], at) => ({
    id,
    form,
    site: sites[at] as number,
    examples: examplesOf(labelled(form, answers[id] ?? [])),
  }));
}

function weightsOf(pages: Page[]): LabellerWeights {
  const madeUp = madeUpForms(madeUpCount).map((form, at) => ({ site: -1 - at, examples: examplesOf(form) }));
  const all = [...pages, ...madeUp];
  const sitesWith = new Map<string, Set<number>>();
  for (const { site, examples } of all)
    for (const name of examples.flatMap(({ names }) => names))
      sitesWith.set(name, (sitesWith.get(name) ?? new Set<number>()).add(site));
  const isCommon = (name: string): boolean => (sitesWith.get(name)?.size ?? 0) >= fewestSites;
  return trainLabeller(
    all.flatMap(({ examples }) => examples.map((example) => ({ ...example, names: example.names.filter(isCommon) }))),
    lessons,
  );
}

/** Prints the figures of five-fold cross-validation by site, and returns the weights that all the pages give. */
export async function trainFields([folder = '']: string[]): Promise<LabellerWeights> {
  const answers = await readAnswers(folder, FormAnswers);
  if (!answers) throw new Error(`${folder} has no answers to learn from.`);
  const pages = pagesOf(await savedForms(folder), answers);
  const tokens = inFolds(pages, 5, ({ site }) => `${site}`).flatMap(({ training, held }) => {
    const label = labeller(weightsOf(training));
    return held.map(({ id, form }) => [id, tokensOf(form, kindsBy(label, form.fields))]);
  });
  console.log(
    JSON.stringify({
      sites: new Set(pages.map(({ site }) => site)).size,
      ...formFigures(answers, Object.fromEntries(tokens)),
    }),
  );
  return weightsOf(pages);
}
