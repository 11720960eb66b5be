import { termsOf } from '../../core/text/terms';
import { findTerm, rarity } from '../index/keywords';
import type { SearchScope } from '../index/scope';
import type { Quantised } from '../index/vector-page';
import type { SuggestionSearch } from './candidate';
import { subjectTerms } from './gate/signs';

const mostTerms = 48;
/** The multilingual model finds any two texts about this much more alike than the English one does. */
const multilingualExcess = 0.05;

export function similarityOf(query?: ArrayLike<number>, vector?: Quantised): number | undefined {
  if (!query || !vector) return undefined;
  return vector.values.reduce((sum, value, at) => sum + value * (query[at] ?? 0), 0) * vector.scale;
}

/**
 * Returns a function that scores a text's closeness to the draft. Unlike a search's scores these are on one scale for
 * every draft, so a fixed threshold can tell when nothing fits.
 */
export function closenessTo(query: string, scope: SearchScope, multilingual: boolean): SuggestionSearch['closeness'] {
  const words = subjectTerms(query)
    .slice(0, mostTerms)
    .map((term) => ({ term, worth: 1 + rarity(scope, findTerm(scope, { term }).length || 2) }));
  const whole = words.reduce((sum, { worth }) => sum + worth, 1e-9);
  return (text, similarity) => {
    const held = new Set(termsOf(text));
    const share = words.reduce((sum, { term, worth }) => sum + (held.has(term) ? worth : 0), 0) / whole;
    return similarity === undefined
      ? 0.1 + 0.75 * share
      : 0.85 * (similarity - (multilingual ? multilingualExcess : 0)) + 0.25 * share;
  };
}
