import type { Fact } from '../../core/fact';
import type { Item } from '../../core/item';
import type { Source } from '../../core/source';
import type { Need } from '../../core/suggestions/suggestion';
import type { SearchableMemory } from '../recall/recall';
import type { Traits } from './bandit';
import type { Encode } from './encoder';
import type { Purpose } from './purpose';
import type { Wish } from './wishes';

/** `past` and `advice` are after the user's own things. Any `other` draft gets only what is very close to it. */
export type Mode = 'past' | 'advice' | 'other';

/** What each way of finding candidates is given. */
export type Hunt = Purpose & {
  mode: Mode;
  /** From 0 to 1, how unsure it is that the draft is about the past. */
  doubt: number;
  wishes: [sourceId: string, wishes: Wish[]][];
  /** Current facts that may be offered. */
  facts: Fact[];
  memory: SearchableMemory;
  project?: number;
  encode: Encode;
  /** From 0 to 1, how close a text is to the draft: by its vector where both have one, and by its words. */
  closeness(text: string, similarity?: number): number;
  /** What is left of a source's text to quote, once what is outdated or already in the chat is taken out. */
  fresh(text: string, source: Source): string;
};

export type SuggestionCandidate = {
  item: Item;
  need: Need;
  /** The log-odds that it is wanted, before anything learned. It is offered above 0. */
  margin: number;
  /** Orders it among others of its sort, also in log-odds. */
  standing: number;
  traits: Traits;
  ledHere?: string[];
  /** The passages that matched, which a shorter form keeps first. Without them it is never cut. */
  passages?: string[];
};

/** A margin stops here, so that feedback can outweigh the closest match. */
const widestMargin = 1.2;

export const marginOf = (closeness: number, bar: number): number => Math.min(widestMargin, 15 * (closeness - bar));
