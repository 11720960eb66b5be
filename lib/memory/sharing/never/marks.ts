import type { Claim, Fact } from '../../../core/fact';
import { meaningOf, termDigest } from '../../../core/fact-meaning/meaning';
import type { FactLikeness, FactMarks } from '../../../core/sharing/fact-marks';
import { claimKey, type MarksByFact, markIdOf, markIdsOn } from '../../../core/sharing/mark-ids';
import type { Marks } from '../../../core/source';
import { termsOf } from '../../../core/text/terms';
import { diets } from '../../facts/foods';
import { kindsOfClaim, ownMarks } from '../../facts/sharing-labels';

/** The id under which marks are listed that have no likeness and whose fact cannot be found. */
export const unknownMarks = 'unknown';

/**
 * Builds the likeness of a claim. For an illness it includes the foods ruled out, a link that a small embedder misses.
 */
export function likenessOf(claim: Claim): FactLikeness {
  const kinds = kindsOfClaim(claim);
  const foods = kinds.includes('health')
    ? diets.flatMap(([name, groups]) => (name.test(claim.value) ? groups : []))
    : [];
  return { meaning: meaningOf(claim), implied: termsOf(foods.join(' ')).map(termDigest), kinds, vectors: {} };
}

const lacksLikeness = ({ neverShare, likeness }: FactMarks): boolean => neverShare === true && !likeness;

/** A key up to this long is a `claimKey`. A longer one is a fact's id, whose mark is also stored under its claim. */
const longestClaimKey = 7;

export const isUnknown = ([key, own]: [string, FactMarks]): boolean =>
  lacksLikeness(own) && key.length <= longestClaimKey;

/** Adds a likeness to each mark that lacks one. `said` includes claims that the user has since edited or removed. */
export function withLikenesses(marks: MarksByFact, facts: Fact[], said: Claim[]): MarksByFact {
  if (!Object.values(marks).some(lacksLikeness)) return marks;
  const claims = new Map<string, Claim>([
    ...[...said, ...facts].map((claim) => [claimKey(claim), claim] as const),
    ...facts.map((fact) => [fact.id, fact] as const),
  ]);
  const found = Object.entries(marks).flatMap(([key, own]) => {
    const claim = lacksLikeness(own) && claims.get(key);
    return claim ? [[key, { ...own, likeness: likenessOf(claim) }]] : [];
  });
  return found.length > 0 ? { ...marks, ...Object.fromEntries(found) } : marks;
}

/**
 * Removes "never share" from the marks with these ids, and keeps their space. Pass `lifted` to `withFactMarks` to undo
 * that.
 */
export function withoutMarks(marks: MarksByFact, ids: string[]): { left: MarksByFact; lifted: MarksByFact } {
  const [left, lifted]: [MarksByFact, MarksByFact] = [{}, {}];
  for (const [key, own] of Object.entries(marks)) {
    const { space, neverShare, likeness } = own;
    if (neverShare && ids.includes(likeness ? markIdOf(likeness.meaning) : unknownMarks)) {
      lifted[key] = { neverShare, likeness };
      if (space) left[key] = { space };
    } else left[key] = own;
  }
  return { left, lifted };
}

/** The user's change to the marks of a fact. */
export function withChange(marks: MarksByFact, fact: Fact, change: Marks): MarksByFact {
  const facts = change.neverShare === false ? withoutMarks(marks, markIdsOn(fact, marks)).left : marks;
  const own = { ...ownMarks(fact, { facts }), ...change, ...(change.neverShare && { likeness: likenessOf(fact) }) };
  return { ...facts, [claimKey(fact)]: own, [fact.id]: own };
}

/** A fact that is reworded as `claim` takes its marks along. The old wording stays marked too. */
export function withRewording(marks: MarksByFact, fact: Fact, claim: Claim): MarksByFact {
  const there = marks[claimKey(claim)];
  const space = ownMarks(fact, { facts: marks }).space ?? there?.space;
  const isNever = markIdsOn(fact, marks).length > 0;
  if (!space && !isNever) return marks;
  const never = isNever && { neverShare: true, likeness: there?.likeness ?? likenessOf(claim) };
  return { ...marks, [claimKey(claim)]: { ...there, space, ...never } };
}
