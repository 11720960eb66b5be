import type { Feedback } from '../../core/suggestions/suggestion';
import { withoutBlocks } from '../../core/suggestions/without-blocks';
import { hashOf } from '../../core/text/hash';
import type { Goal } from './gate/goals';

/** A draft without its text. `draft` is its print, by which it is found again if it was sent in a chat that is remembered. */
export type ReviewedDraft = { draft: number; goal?: Goal; at: number; chat?: string };

/** `sourceId` is the first source that the item rests on, and `print` that of its passage. */
export type ItemVerdict = { key: string; sourceId?: string; print?: number; isKept: boolean };

/** Which suggestions the user kept for one draft, and which they left out. */
export type SuggestionReview = ReviewedDraft & { verdicts: ItemVerdict[] };

type ItemFeedback = { choice: { key: string; sourceIds: string[]; print?: number }; action: Feedback['action'] };

const kept = { reviews: 200, verdicts: 16 };

export const reviewPrintOf = (text: string): number => hashOf(withoutBlocks(text).replace(/\s+/g, ''));

function merged(reviews: SuggestionReview[], review: SuggestionReview): SuggestionReview[] {
  const earlier = reviews.find(({ draft }) => draft === review.draft);
  const byKey = new Map([...(earlier?.verdicts ?? []), ...review.verdicts].map((verdict) => [verdict.key, verdict]));
  const latest = { ...review, verdicts: [...byKey.values()].slice(-kept.verdicts) };
  return [...reviews.filter((other) => other !== earlier), latest].slice(-kept.reviews);
}

/** Adds feedback to the draft's review. The latest action on an item counts, and opening one is ignored. */
export function withVerdicts(
  reviews: SuggestionReview[],
  occasion: ReviewedDraft,
  heard: ItemFeedback[],
): SuggestionReview[] {
  const verdicts = heard.flatMap(({ choice: { key, sourceIds, print }, action }): ItemVerdict[] =>
    action === 'opened' ? [] : [{ key, sourceId: sourceIds[0], print, isKept: action === 'inserted' }],
  );
  return verdicts.length > 0 ? merged(reviews, { ...occasion, verdicts }) : reviews;
}

/** For Undo: the reviews from before a Forget, merged with those made since. */
export const restoredReviews = (earlier: SuggestionReview[], since: SuggestionReview[]): SuggestionReview[] =>
  since.reduce(merged, earlier);
