import { type Claim, self } from './fact';
import { slots } from './slots';

export const dislikeLabel = 'Dislikes';

export function labelOf({ slot, negative }: Claim): string {
  return negative ? dislikeLabel : slots[slot].label;
}

/** The label, and whose fact it is. */
export function fullLabelOf(claim: Claim): string {
  return `${labelOf(claim)}${claim.subject === self ? '' : ` (${claim.subject})`}`;
}

export const spelledOut = (claim: Claim): string => `${fullLabelOf(claim)}: ${claim.value}`;
