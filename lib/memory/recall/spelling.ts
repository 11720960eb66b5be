import Fuse from 'fuse.js';
import { englishWords } from '../../core/text/english-words';
import { type Token, termsOf, titleTerm } from '../../core/text/terms';
import { completionsOf, hasTerm, lookalikesOf } from '../index/dictionary';
import type { SearchScope } from '../index/scope';

/** The word in the memory that `token` is probably a typo for. With `unfinished`, it may be the start of one instead. */
export function correctionOf(scope: SearchScope, { word, term }: Token, unfinished: boolean): string | undefined {
  // A dictionary word is not a typo, even if the memory lacks it.
  if (!/^[a-z]{5,24}$/.test(word) || englishWords.has(word)) return undefined;
  if (hasTerm(scope, term, unfinished) || hasTerm(scope, titleTerm(term), unfinished)) return undefined;
  if (unfinished && completionsOf(scope, word).length > 0) return undefined;
  const sameLetters = (other: string): boolean => [...other].sort().join() === [...word].sort().join();
  // Fuse counts two swapped letters as two errors, and finds a word inside a longer one.
  const near = new Fuse(lookalikesOf(scope, word), { includeScore: true, threshold: 0.4, distance: 10 })
    .search(word)
    .map(({ item, score = 1 }) => ({ item, errors: score * word.length - (sameLetters(item) ? 1 : 0) }))
    .filter(({ errors }) => errors < (word.length < 9 ? 1.5 : 2.5))
    .sort((a, b) => a.errors - b.errors || Number(englishWords.has(b.item)) - Number(englishWords.has(a.item)));
  return near.find(({ item }) => termsOf(item).every((stem) => hasTerm(scope, stem)))?.item;
}
