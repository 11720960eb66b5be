import { isPleasantry, type Passage, type Source } from '../../core/source';
import type { LocatedPassage } from './scope';

/** What ranking knows of a passage without reading it, as bits. */
export const traits = { self: 1, assistant: 2, asks: 4, personal: 8, dated: 16, counts: 32, pleasantry: 64 } as const;

const personal = /\b(?:i|me|my|we|our)\b/i;
const counts = /\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|twice|dozen|hundred)\b/i;
const dated =
  /\b(?:yesterday|today|tomorrow|ago|since|recently|just|(?:last|next) (?:night|week|weekend|month|year|summer|\w+day))\b/i;

export function traitsOf(source: Source, passage: Passage): number {
  const { turn, text } = passage;
  return (
    (isPleasantry(source, passage) ? traits.pleasantry : 0) |
    (turn.author === 'other' ? 0 : traits[turn.author]) |
    (/[?？]$/.test(text.trimEnd()) ? traits.asks : 0) |
    (turn.author !== 'assistant' && personal.test(text) ? traits.personal : 0) |
    (dated.test(text) ? traits.dated : 0) |
    (counts.test(text) ? traits.counts : 0)
  );
}

/** 1 if the passage, or the one `offset` after it, has the trait, and otherwise 0. */
export function hasTrait({ loadedSegment, local }: LocatedPassage, trait: keyof typeof traits, offset = 0): number {
  return Number((loadedSegment.segment.traits[local + offset]! & traits[trait]) !== 0);
}
