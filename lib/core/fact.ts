import type { Slot } from './slots';

/** The subject of the user's own facts. Any other subject is the user's word for someone, such as `sister`. */
export const self = 'self';

/** `negative` marks a dislike. */
export type Claim = { subject: string; slot: Slot; value: string; negative?: true };

/** What one sentence says on one point. */
export type Assertion = Claim & {
  /** An `ended` claim was true once. A `denied` one is only said to be untrue. */
  stance: 'holds' | 'ended' | 'denied';
  confidence: number;
  /** When a plan is for. It expires at `to`. */
  due?: { from: number; to: number };
};

/** `quote` is a sentence of the turn, verbatim. */
export type Evidence = { sourceId: string; turnId: string; quote: string; at: number };

export type Statement = Assertion & Omit<Evidence, 'sourceId'>;

export type Fact = Claim & {
  id: string;
  /** Only `current` facts may be used. A `doubtful` one waits for the user to confirm it. */
  status: 'current' | 'past' | 'doubtful';
  /** When it was first said. */
  from: number;
  /** When it was replaced, taken back, or expired. */
  to?: number;
  due?: Assertion['due'];
  confidence: number;
  pinned: boolean;
  /** `kindsOfClaim` says in what way. */
  sensitive: boolean;
  /** Oldest first. Empty where the user wrote the fact themselves. */
  evidence: Evidence[];
};

/** What is less certain than this waits for confirmation. */
export const certainEnough = 0.5;
export const longestValue = 200;
