import type { Card, Match } from './card';
import type { Fact } from './fact';
import { fullLabelOf } from './fact-labels';

/** One thing that can leave the memory. Its label and text are all that the destination sees. */
export type Item = {
  /** The same whenever the same fact or turn is offered. */
  key: string;
  label: string;
  text: string;
  /** The sources that it rests on. None for a fact that the user wrote. */
  sourceIds: string[];
  factId?: string;
  /** What it is quoted from. Without this it is written as one labelled line. */
  quote?: { card: Card; match: Match; isSummary?: boolean };
};

const dateOf = (at: number): string => new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' });

export function factItem(fact: Fact): Item {
  return {
    key: `fact:${fact.id}`,
    label: fullLabelOf(fact),
    text: fact.due ? `${fact.value} (${dateOf(fact.due.from)})` : fact.value,
    sourceIds: [...new Set(fact.evidence.map(({ sourceId }) => sourceId))],
    factId: fact.id,
  };
}

function originOf(card: Card, match: Match): string {
  if (card.kind === 'note' && match.author !== 'assistant') return 'my note';
  const title = card.title.trim() && `“${card.title.trim()}”`;
  if (card.kind !== 'chat') return title || `a ${card.kind}`;
  const other = match.speaker ?? (match.author === 'assistant' ? 'an assistant' : 'someone else');
  return `${match.author === 'self' ? 'my' : `${other}’s`} message in ${title ? `the chat ${title}` : 'a chat'}`;
}

export function quoteItem(card: Card, match: Match, text: string = match.text, isSummary = false): Item {
  const details = [card.site, match.page && `page ${match.page}`, dateOf(match.at), isSummary && 'in short'];
  return {
    key: `quote:${card.sourceId}:${match.turnId}`,
    label: `From ${originOf(card, match)} (${details.filter(Boolean).join(', ')})`,
    text: text.trim(),
    sourceIds: [card.sourceId],
    quote: { card, match, isSummary },
  };
}
