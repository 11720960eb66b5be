import type { Claim, Fact } from '../fact';
import { isSameThing, type Meaning, meaningOf } from '../fact-meaning/meaning';
import { hashOf, longHashOf } from '../text/hash';
import type { SharingRules } from './policy';

export const claimKey = ({ subject, slot, value }: Claim): string =>
  hashOf([subject.trim(), slot, value.trim().toLowerCase()].join('\n')).toString(36);

/** By `claimKey`, and by the fact's id. */
export type MarksByFact = SharingRules['facts'];

/** An id shared by all entries of one mark. */
export const markIdOf = ({ subject, slot, negative, terms }: Meaning): string =>
  longHashOf(JSON.stringify([subject, slot, negative, terms])).toString(36);

/** The "never share" marks that were set on this fact, in this or another wording. */
export function markIdsOn(fact: Fact, marks: MarksByFact): string[] {
  const meaning = meaningOf(fact);
  const ids = Object.entries(marks).flatMap(([key, { neverShare, likeness }]) => {
    const isOwn = key === fact.id || key === claimKey(fact) || (likeness && isSameThing(likeness.meaning, meaning));
    return neverShare && isOwn ? [markIdOf(likeness?.meaning ?? meaning)] : [];
  });
  return [...new Set(ids)];
}
