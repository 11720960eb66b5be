import { termsOf } from '../../core/text/terms';
import { findTerm, hasPassageIn } from '../index/keywords';
import type { SearchScope } from '../index/scope';
import type { ReadPassage } from './read-passages';

/** The index has no word positions. These passages have all of a phrase's words, and must be read to know more. */
export function mayHoldPhrase(scope: SearchScope, phrase: string): number[] {
  const lists = [...new Set(termsOf(phrase))].map((term) => findTerm(scope, { term }));
  const [rarest = [], ...others] = lists.sort((a, b) => a.length - b.length);
  return Array.from(rarest, (posting) => posting >>> 8).filter(
    (passage) => scope.allows(passage) && others.every((postings) => hasPassageIn(postings, passage)),
  );
}

const spelled = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();

/**
 * Whether the passage contains the phrase. It may run on into the next passage, and the title counts as part of the
 * first.
 */
export function holdsPhrase(
  { source, passage, first, found: { turn, start, text } }: ReadPassage,
  phrase: string,
): boolean {
  const wanted = spelled(phrase);
  const edge = /^[\p{sc=Latin}\p{sc=Cyrillic}\d ]+$/u.test(wanted) ? ' ' : '';
  return [turn.text.slice(start, start + text.length + phrase.length - 1), passage === first ? source.title : ''].some(
    (words) => ` ${spelled(words)} `.includes(edge + wanted + edge),
  );
}
