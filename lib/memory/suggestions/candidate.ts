import type { Fact } from '../../core/fact';
import type { Item } from '../../core/item';
import type { Source } from '../../core/source';
import type { Need } from '../../core/suggestions/suggestion';
import type { SearchableMemory } from '../recall/recall';
import type { ChoiceTraits } from './bandit';
import type { Encode } from './cached-encoder';
import type { DraftPurpose } from './purpose';
import type { StatedPreference } from './stated-preferences';

/**
 * What a draft asks for: something from the user's `past`, personal `advice`, or `other`, which gets only very close
 * matches.
 */
export type SuggestionMode = 'past' | 'advice' | 'other';

/** The analysed draft and the parts of the memory that every finder of candidates needs. */
export type SuggestionSearch = DraftPurpose & {
  mode: SuggestionMode;
  /** From 0 to 1, how unsure it is that the draft is about the past. */
  doubt: number;
  statedPreferences: [sourceId: string, statedPreferences: StatedPreference[]][];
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
  /** The log-odds that it is wanted, before feedback is applied. It is suggested above 0. */
  margin: number;
  /** Orders it among other facts or other quotations, also in log-odds. */
  standing: number;
  traits: ChoiceTraits;
  ledHere?: string[];
  /** The passages that matched, which a shorter form keeps first. Without them it is never cut. */
  passages?: string[];
};

/** Margins are capped here, so that feedback can outweigh even the closest match. */
const widestMargin = 1.2;

export const marginOf = (closeness: number, bar: number): number => Math.min(widestMargin, 15 * (closeness - bar));
