import type { Claim, Fact } from '../fact';
import { slots } from '../slots';
import { isSameThing, isWithinMeaning, meaningOf } from './meaning';
import { outdates, replaces } from './succession';

/**
 * Claims that are offered under one checkbox. `replaced` are the values that accepting would end. A doubtful offer
 * starts unticked.
 */
export type OfferedFacts = { claims: Claim[]; replaced: string[]; isDoubtful: boolean };

const isPartOfName = ({ slot }: Claim): boolean => slots[slot].forms.isPartOfName;

/**
 * Groups claims into choices. An address is one choice, so that a new street never joins the old city, and so is a
 * name.
 */
export function choicesIn(claims: Claim[]): Claim[][] {
  const keyOf = (claim: Claim): Claim | string => {
    if (isPartOfName(claim)) return `${claim.subject} name`;
    return slots[claim.slot].group === 'home' ? `${claim.subject} address` : claim;
  };
  const choices = new Map<Claim | string, Claim[]>();
  for (const claim of claims) choices.set(keyOf(claim), [...(choices.get(keyOf(claim)) ?? []), claim]);
  return [...choices.values()];
}

/** The current facts that these claims would end, also those that only go with them, as a street does with its city. */
export function endedBy(claims: Claim[], facts: Fact[]): Fact[] {
  const said = claims.map(meaningOf);
  const held = facts.filter(({ status }) => status === 'current').map((fact) => ({ fact, old: meaningOf(fact) }));
  const lost = held.filter(({ old }) => !said.some((each) => isSameThing(each, old) && isWithinMeaning(old, each)));
  const changes = said.filter((each) => lost.some(({ old }) => replaces(each, old)));
  return lost
    .filter(({ old }) => changes.some((each) => replaces(each, old) || outdates(each, old)))
    .map(({ fact }) => fact);
}

/**
 * The offer for each choice. If any would change the user's name, all are doubtful: the form may be for someone else,
 * as with a gift.
 */
export function offeredFacts(choices: Claim[][], facts: Fact[]): OfferedFacts[] {
  const isOtherName = endedBy(choices.flat(), facts).some(isPartOfName);
  return choices.map((claims) => {
    const values = [...new Set(endedBy(claims, facts).map(({ value }) => value))];
    const isName = claims.some(isPartOfName);
    const replaced = values.filter((value) => !isName || !values.some((all) => all !== value && all.includes(value)));
    return { claims, replaced, isDoubtful: isOtherName || replaced.length > 0 };
  });
}
