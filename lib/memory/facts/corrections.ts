import * as v from 'valibot';
import { type Claim, longestValue } from '../../core/fact';
import type { Meaning } from '../../core/fact-meaning/meaning';
import { slotNames } from '../../core/slots';

/** Only what the user wrote is stored as text. The other kinds identify their fact by digests. */
export type Correction = { id: string; at: number } & (
  | { kind: 'written'; claim: Claim; replaces?: Meaning }
  | { kind: 'confirmed' | 'pinned' | 'rejected'; meaning: Meaning }
);

/** A change to the corrections. Applying one returns the change that undoes it. */
export type CorrectionsChange = { add: Correction[]; remove: string[] };

export type ProfileEdit =
  | { action: 'add'; claim: Claim }
  /** Added with one timestamp, so that the parts of an address do not outdate each other. */
  | { action: 'addAll'; claims: Claim[] }
  /** Rejects by claim and not by id, because a fact's id changes when its first source is forgotten. */
  | { action: 'rejectAll'; claims: Claim[] }
  | { action: 'edit'; factId: string; claim: Claim }
  | { action: 'confirm' | 'pin' | 'unpin' | 'reject'; factId: string };

const Words = v.pipe(
  v.string(),
  v.trim(),
  v.nonEmpty('A fact cannot be empty.'),
  v.maxLength(longestValue, `A fact can have at most ${longestValue} characters.`),
);

export const WrittenClaim: v.GenericSchema<Claim> = v.object({
  subject: Words,
  slot: v.picklist(slotNames, 'There is no such kind of fact.'),
  value: Words,
  negative: v.optional(v.literal(true)),
});
