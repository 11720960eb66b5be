import type { Author, SourceKind } from './capture';
import type { Passage } from './source';

/** `nearby`: it answers, or stands next to, a passage that matched. */
export type MatchReason = 'words' | 'meaning' | 'title' | 'nearby';

export type Match = {
  turnId: string;
  author: Author;
  speaker?: string;
  page?: number;
  at: number;
  /** The passage, verbatim. */
  text: string;
  /** Ranges of `text` that hold the query's words: ordered, and never overlapping. */
  marks: [start: number, end: number][];
  /** Empty where the card is not the result of a search. */
  reasons: MatchReason[];
  /** The passage's place among those of all cards, from 0. */
  rank: number;
};

/** One source in a list of results, with its best passages first. */
export type Card = {
  sourceId: string;
  kind: SourceKind;
  title: string;
  url?: string;
  site: string;
  pinned: boolean;
  /** A chat of which some turns were never captured. */
  partial?: boolean;
  shortened?: boolean;
  /** A text that its page has since replaced. */
  isVersion?: boolean;
  isPrivate?: boolean;
  matches: [Match, ...Match[]];
};

export function matchOf({ turn, text }: Passage): Match {
  return {
    turnId: turn.id,
    author: turn.author,
    speaker: turn.speaker,
    page: turn.page,
    at: turn.at,
    text: text.trim(),
    marks: [],
    reasons: [],
    rank: 0,
  };
}
