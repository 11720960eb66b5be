import { isSameFact, meaningOf } from '../../core/fact-meaning/meaning';
import type { Correction, CorrectionsChange } from './corrections';

/**
 * Whether `later` deleted `earlier`. Rejecting or editing a fact removes its earlier corrections and keeps no record of
 * that.
 */
function isUndoneBy(earlier: Correction, later: Correction): boolean {
  if (earlier.kind === 'rejected' || later.at <= earlier.at) return false;
  const meaning = earlier.kind === 'written' ? meaningOf(earlier.claim) : earlier.meaning;
  if (later.kind === 'rejected') return isSameFact(later.meaning, meaning);
  const replaced = later.kind === 'written' && earlier.kind !== 'confirmed' ? later.replaces : undefined;
  return replaced !== undefined && isSameFact(replaced, meaning);
}

/** The change that merges a backup's corrections with this memory's. What either side has deleted stays deleted. */
export function mergeCorrections(own: Correction[], other: Correction[]): CorrectionsChange {
  const beyond = (some: Correction[], known: Correction[]): Correction[] =>
    some.filter(({ id }) => !known.some((each) => each.id === id));
  const [onlyOwn, onlyOther] = [beyond(own, other), beyond(other, own)];
  return {
    add: onlyOther.filter((earlier) => !onlyOwn.some((later) => isUndoneBy(earlier, later))),
    remove: onlyOwn.filter((earlier) => onlyOther.some((later) => isUndoneBy(earlier, later))).map(({ id }) => id),
  };
}
