import { isSameFact, meaningOf } from '../../core/fact-meaning/meaning';
import type { Correction, Revision } from './corrections';

/** Deleting or rewording a fact removes its earlier corrections, and leaves no other mark of them. */
function isUndoneBy(earlier: Correction, later: Correction): boolean {
  if (earlier.kind === 'rejected' || later.at <= earlier.at) return false;
  const meaning = earlier.kind === 'written' ? meaningOf(earlier.claim) : earlier.meaning;
  if (later.kind === 'rejected') return isSameFact(later.meaning, meaning);
  const replaced = later.kind === 'written' && earlier.kind !== 'confirmed' ? later.replaces : undefined;
  return replaced !== undefined && isSameFact(replaced, meaning);
}

/** The change that takes in a backup's corrections. What either side has deleted since stays deleted. */
export function mergeCorrections(own: Correction[], other: Correction[]): Revision {
  const beyond = (some: Correction[], known: Correction[]): Correction[] =>
    some.filter(({ id }) => !known.some((each) => each.id === id));
  const [onlyOwn, onlyOther] = [beyond(own, other), beyond(other, own)];
  return {
    add: onlyOther.filter((earlier) => !onlyOwn.some((later) => isUndoneBy(earlier, later))),
    remove: onlyOwn.filter((earlier) => onlyOther.some((later) => isUndoneBy(earlier, later))).map(({ id }) => id),
  };
}
