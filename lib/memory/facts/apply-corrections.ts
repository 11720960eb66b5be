import {
  type ClaimWording,
  isSameFact,
  isWithinMeaning,
  type Meaning,
  meaningOf,
} from '../../core/fact-meaning/meaning';
import { slots } from '../../core/slots';
import type { Correction } from './corrections';
import { nameParts } from './read/name-parts';

function isPartOf(name: Meaning, part: Meaning): boolean {
  const isPart = part.slot === 'givenName' || part.slot === 'familyName';
  return name.slot === 'name' && isPart && name.subject === part.subject && isWithinMeaning(part, name);
}

function isRestated(rejected: Meaning, later: Meaning): boolean {
  return (
    slots[later.slot].compared.isCatchAll &&
    isSameFact(rejected, { ...later, slot: rejected.slot }) &&
    isWithinMeaning(rejected, later)
  );
}

function applied(correction: Correction, said: ClaimWording): ClaimWording | undefined {
  const isEarlier = said.at <= correction.at;
  if (correction.kind === 'written') {
    const { claim, replaces } = correction;
    if (!replaces || !isEarlier) return said;
    if (isPartOf(replaces, said.meaning)) return undefined;
    const reworded = { ...said, negative: undefined, ...claim, confidence: 1 };
    return isSameFact(replaces, said.meaning) ? { ...reworded, meaning: meaningOf(claim) } : said;
  }
  if (said.stance === 'denied') return said;
  const isMeant = isSameFact(correction.meaning, said.meaning) || isPartOf(correction.meaning, said.meaning);
  if (correction.kind === 'rejected')
    return isMeant || (!isEarlier && isRestated(correction.meaning, said.meaning)) ? undefined : said;
  return isMeant && isEarlier && said.stance === 'holds' ? { ...said, confidence: 1 } : said;
}

/** Applies the user's corrections, oldest first, to a claim. Undefined if they reject it. */
export function applyCorrections(said: ClaimWording, corrections: Correction[]): ClaimWording | undefined {
  return corrections.reduce<ClaimWording | undefined>(
    (result, correction) => result && applied(correction, result),
    said,
  );
}

/** What the user wrote themselves. It overrides any earlier rejection. */
export function writtenClaims(corrections: Correction[]): ClaimWording[] {
  return corrections.flatMap((correction, place): ClaimWording[] => {
    if (correction.kind !== 'written') return [];
    const { claim, at } = correction;
    const said: ClaimWording = { ...claim, meaning: meaningOf(claim), at, stance: 'holds', confidence: 1 };
    const later = corrections.slice(place + 1).filter(({ kind }) => kind === 'rejected');
    const parts = claim.slot === 'name' ? nameParts(said) : [];
    return [said, ...parts.flatMap((part) => applyCorrections({ ...part, at, meaning: meaningOf(part) }, later) ?? [])];
  });
}
