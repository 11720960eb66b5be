import { factItem, type Item, quoteItem } from '../../lib/core/item';
import { blockOf } from '../../lib/core/suggestions/block';
import type { AnswerCheck } from '../../lib/protocol/engine/types';

export function groundsOf({ conflicts, reading }: AnswerCheck): Item[] {
  return [...conflicts.map(({ fact }) => factItem(fact)), ...reading.map((card) => quoteItem(card, card.matches[0]))];
}

/**
 * A message that asks the assistant for a better answer. It names only conflicts whose facts are among the released
 * `grounds`, since naming one reveals its fact.
 */
export function followUp({ conflicts }: AnswerCheck, grounds: Item[]): string {
  const named = conflicts.filter(({ fact }) => grounds.some(({ factId }) => factId === fact.id));
  const words = new Intl.ListFormat('en').format(new Set(named.flatMap(({ found }) => found)));
  const requests = [
    named.length > 0 && `Your answer mentions ${words}, which does not fit the background below. Please revise it.`,
    grounds.some(({ quote }) => quote) &&
      'Does your answer agree with what is quoted below? If not, which is right, and why?',
  ];
  return `${requests.filter(Boolean).join(' ')}\n${blockOf(grounds)}`;
}
