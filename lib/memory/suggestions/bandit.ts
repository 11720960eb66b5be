import type { Feedback } from '../../core/suggestions/suggestion';
import { hashOf } from '../../core/text/hash';

/** The features of a choice, from a fixed vocabulary. The first names its kind. */
export type ChoiceTraits = [sort: string, ...others: string[]];

/** A weight in log-odds, and how much evidence is behind it. */
type Belief = [weight: number, evidence: number];

export type Beliefs = Record<string, Belief>;

const largestWeight = 2;
const largestLean = 3;
/** Evidence is capped here, so that the weights can still follow a change of taste. */
const mostEvidence = 24;
const hourMs = 3_600_000;
/** What 1,000 characters take off the reward for inserting them. */
const lengthCost = 0.3;

export const bounded = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));
export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * What each action teaches. Removing an item has more force than inserting it, so that the two together count against
 * it.
 */
const outcomes: Record<Feedback['action'], { reward: number; force: number }> = {
  inserted: { reward: 1, force: 1 },
  opened: { reward: 0.85, force: 0.5 },
  unticked: { reward: 0, force: 1 },
  removed: { reward: 0, force: 1.5 },
  unhelpful: { reward: 0, force: 2 },
};

type Reward = { reward: number; force: number };

export function rewardOf(action: Feedback['action'], length: number): Reward {
  const { reward, force } = outcomes[action];
  return { reward: reward * Math.max(0.5, 1 - (lengthCost * length) / 1000), force };
}

export const weightOf = (beliefs: Beliefs, traits: string[]): number =>
  traits.reduce((sum, trait) => sum + (beliefs[trait]?.[0] ?? 0), 0);

/**
 * In one hour of ten, negative feedback is ignored, or a kind of item that is no longer suggested could never recover.
 * Choosing by the hour keeps the list stable while the user types.
 */
const isExploring = (now: number): boolean => hashOf(`${Math.floor(now / hourMs)} explores`) % 10 === 0;

/** What to add to a choice's log-odds. */
export function learnedBias(beliefs: Beliefs, traits: ChoiceTraits, now: number): number {
  return Math.max(isExploring(now) ? 0 : -largestLean, Math.min(largestLean, weightOf(beliefs, traits)));
}

/** One step of online logistic regression. `surprise` is the reward less the expected one. */
export function updatedBelief([weight, evidence]: Belief = [0, 0], surprise: number): Belief {
  const rate = 1.2 / Math.sqrt(1 + evidence / 6);
  return [bounded(weight + rate * surprise, largestWeight), Math.min(mostEvidence, evidence + 1)];
}
