import type { JSX } from 'preact';
import type { Claim } from '../../lib/core/fact';
import { siteOf } from '../../lib/core/source';
import type { FormAnswer } from '../../lib/protocol/engine/types';
import {
  dropFormValues,
  formValuesHeldMinutes,
  type PendingFormValues,
} from '../../lib/protocol/session/pending-form-values';
import { factOption } from '../me/fact-option';
import { type Tickable, TickList } from '../parts/tick-list';
import { engine } from '../state/engine';
import { showToast } from '../state/toasts';

export function FormValuesQuestion({ id, url, title, news }: PendingFormValues): JSX.Element {
  const options: Tickable<Claim[] | FormAnswer>[] = [
    ...news.facts.map(factOption),
    ...news.answers.map((each) => ({ label: each.question, text: each.answer, value: each })),
  ];
  async function keep(ticked: (Claim[] | FormAnswer)[]): Promise<void> {
    const kept = ticked.flat();
    await engine.forms.remember(
      { url, title },
      kept.filter((each) => 'slot' in each),
      kept.filter((each) => 'answer' in each),
    );
    await dropFormValues(id);
    showToast('Remembered for the next form.');
  }
  return (
    <TickList
      title={`Remember what you entered on ${siteOf(url)}?`}
      options={options}
      onKeep={keep}
      onDecline={() => dropFormValues(id)}
    >
      Unless you say yes, this is dropped after {formValuesHeldMinutes} minutes.
    </TickList>
  );
}
