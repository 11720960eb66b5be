import type { Claim } from '../../core/fact';
import type { Forms, FormToFill } from '../../memory/forms/forms';
import type { FormAnswer } from '../../memory/forms/plan/new-in-form';
import type { FeatureParts } from './feature-parts';

/** What the Fill view proposes, and remembers afterwards. */
export function formsFeature({ call, memory }: FeatureParts) {
  let loading: Promise<Forms> | undefined;
  // Loaded on first use, since its weights and tables are large and seldom needed.
  function forms(): Promise<Forms> {
    loading ??= import('../../memory/forms/forms').then((module) => new module.Forms(memory));
    return loading;
  }
  return {
    plan: call({ waitsFor: 'loading', isUrgent: true }, async (form: FormToFill, shown: number[]) =>
      (await forms()).plan(form, shown),
    ),
    /** What the user entered that the memory does not know. */
    news: call({ waitsFor: 'loading', isUrgent: true }, async (form: FormToFill, values: string[]) =>
      (await forms()).news(form, values),
    ),
    remember: call(
      { waitsFor: 'loading', announces: ['sources'] },
      async (page: Pick<FormToFill, 'url' | 'title'>, claims: Claim[], answers: FormAnswer[]) =>
        (await forms()).remember(page, claims, answers),
    ),
  };
}
