import type { Period } from '../../core/calendar';
import type { Author, SourceKind } from '../../core/capture';
import type { Card } from '../../core/card';
import type { Filters } from '../../core/filters';
import type { Subject } from '../../core/subject';
import type { Summary } from '../review/summaries';
import type { Signal } from './weights';

/**
 * Something recognised in a query; `typed` is the words that expressed it. A chip boosts matching results and hides
 * none, because "what I posted on Reddit" may have been said in a chat.
 */
export type Chip = { typed: string } & (
  | { kind: 'time'; period: Period }
  | { kind: 'source'; site?: string; author?: Author; sourceKind?: SourceKind }
  | { kind: 'phrase' }
  | { kind: 'spelling'; corrected: string }
);

export type Query = {
  text: string;
  filters?: Filters;
  /** When it is asked, if not now. Relative dates and recency count from here. */
  at?: number;
  /** The `typed` of chips that the user removed. Those words are then searched for like any others. */
  literal?: string[];
  /** A quick search does not wait for a model that is slow, and skips the later rounds and the reranker. */
  quick?: boolean;
  /** Signals to switch off, to measure what they add. */
  without?: Signal[];
};

export type RecallResult = {
  cards: Card[];
  chips: Chip[];
  /** What else the best results have in common. */
  related?: Subject[];
  /** The answer to a broad question about a time, topic by topic. */
  summaries?: Summary[];
};
