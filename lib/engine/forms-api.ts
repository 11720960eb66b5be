import type { FormAnswer, News } from '../forms/plan/news';
import type { Plan } from '../forms/plan/plan';
import type { Claim } from '../memory/facts/fact';
import type { Form, Forms } from '../memory/forms/forms';
import type { EngineParts } from './parts';

/** The part of the engine behind the Fill view. See `Forms`. */
export type FormsApi = {
  planForm(form: Form, shown: number[]): Promise<Plan>;
  formNews(form: Form, values: string[]): Promise<News>;
  rememberForm(page: Pick<Form, 'url' | 'title'>, claims: Claim[], answers: FormAnswer[]): Promise<void>;
};

export function formsApi({ memory, upkeep }: EngineParts): FormsApi {
  let loading: Promise<Forms> | undefined;
  // Its weights and tables are large, and most days have no form.
  function forms(): Promise<Forms> {
    upkeep.standBack();
    loading ??= import('../memory/forms/forms').then((module) => new module.Forms(memory));
    return loading;
  }
  return {
    planForm: async (form, shown) => (await forms()).plan(form, shown),
    formNews: async (form, values) => (await forms()).news(form, values),
    rememberForm: async (page, claims, answers) =>
      (await forms()).remember(page, claims, answers).then(() => upkeep.changed()),
  };
}
