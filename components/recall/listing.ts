import type { Card } from '../../lib/core/card';
import type { Query, RecallResult } from '../../lib/protocol/engine/types';

type CardGroup = { heading: string; cards: Card[] };

/** What the panel lists for `query`. `edits` is how many changes the user had made when it was asked for. */
export type Listing = { query: Query; edits: number; groups: CardGroup[] } & Omit<RecallResult, 'cards'>;

export type Related = { cards: Card[]; edits: number };

export function isBlank({ text, filters }: Query): boolean {
  return !text && !filters;
}

export function cardsOf({ groups }: Listing): Card[] {
  return groups.flatMap(({ cards }) => cards);
}

/** A source appears once, in the first group that has it. */
export function withRelated(listing: Listing, related: Related): Listing {
  if (!isBlank(listing.query)) return listing;
  const ids = new Set(related.cards.map(({ sourceId }) => sourceId));
  const others = listing.groups.map(({ heading, cards }) => ({
    heading,
    cards: cards.filter(({ sourceId }) => !ids.has(sourceId)),
  }));
  const groups = [{ heading: 'Related to this page', cards: related.cards }, ...others];
  // The two lists load separately, and each must be able to signal an edit.
  return { ...listing, edits: listing.edits + related.edits, groups };
}

const openRanks = 10;
const mostOpen = 3;

/** How many of a card's passages show without a click: its best, and the next if they are among the best of all. */
export function openPassages({ matches: [, ...further] }: Card): number {
  const closed = further.findIndex(({ rank, reasons }) => rank >= openRanks || reasons.length === 0);
  return Math.min(mostOpen, 1 + (closed < 0 ? further.length : closed));
}

function layoutOf({ chips, groups }: Listing): string {
  const passages = (card: Card): unknown => card.matches.map(({ text, marks }) => [text, marks]);
  const shapes = groups.flatMap(({ heading, cards }) =>
    cards.map((card) => [heading, card.sourceId, card.title, openPassages(card), passages(card)]),
  );
  return JSON.stringify([chips, shapes]);
}

/** Whether showing `next` would move cards, although the user has neither changed the query nor edited anything. */
export function movesUnasked(shown: Listing, next: Listing): boolean {
  const unasked = shown.query === next.query && shown.edits === next.edits;
  return unasked && cardsOf(shown).length > 0 && layoutOf(shown) !== layoutOf(next);
}
