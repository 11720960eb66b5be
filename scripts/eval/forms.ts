import * as v from 'valibot';
import { type FieldKind, kindOfToken, tokenOf } from '../../lib/core/forms/kinds';
import { recogniseFields } from '../../lib/memory/forms/recognise/recognise';
import type * as describing from './describe-page';
import { inEachPage } from './saved-pages';
import { type Evaluation, type Figures, meansOf, readAnswers } from './set';

export const FormAnswers = v.record(
  v.string(),
  v.array(
    v.object({ index: v.number(), expected: v.string(), label: v.nullish(v.string()), score: v.optional(v.boolean()) }),
  ),
);

export async function savedForms(folder: string): Promise<[id: string, form: describing.SavedForm][]> {
  const described = await inEachPage<typeof describing, string>(
    folder,
    new URL('describe-page.ts', import.meta.url),
    (module) => module.evaluate(async ({ describePage }) => JSON.stringify(await describePage())),
  );
  return Object.entries(described).map(([id, json]) => [id, JSON.parse(json)]);
}

export function tokensOf({ places }: describing.SavedForm, kinds: FieldKind[]): Record<number, string> {
  return Object.fromEntries(kinds.flatMap((kind, at) => (places[at] === -1 ? [] : [[places[at], tokenOf(kind)]])));
}

export function formFigures(
  answers: v.InferOutput<typeof FormAnswers>,
  tokens: Record<string, Record<number, string>>,
): Figures {
  const isFillable = (kind: FieldKind | undefined): boolean =>
    kind !== undefined && kind !== 'username' && kind !== 'secret';
  return meansOf(
    Object.entries(answers).flatMap(([id, fields]) =>
      fields.flatMap(({ index, expected, score }): [string, boolean][] => {
        if (score === false) return [];
        const given = tokens[id]?.[index] ?? 'none';
        const [wanted, found] = [kindOfToken(expected), kindOfToken(given)];
        const isRight = wanted === found && (wanted !== 'tel-local' || expected === given);
        const rows: [string, boolean, boolean][] = [
          ['recall', isRight, isFillable(wanted)],
          ['precision', isRight, isFillable(found)],
          ['secret left alone', !isFillable(found), wanted === 'secret'],
        ];
        return rows.flatMap(([name, value, counts]) => (counts ? [[name, value]] : []));
      }),
    ),
  );
}

export async function evaluateForms(folder: string): Promise<Evaluation> {
  const predictions = Object.fromEntries(
    (await savedForms(folder)).map(([id, form]) => [id, tokensOf(form, recogniseFields(form.fields))]),
  );
  const answers = await readAnswers(folder, FormAnswers);
  return { predictions, figures: answers && formFigures(answers, predictions) };
}
