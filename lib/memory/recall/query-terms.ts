import { isStopTerm } from '../../core/text/stop-words';
import { type Token, termsOf, tokenize } from '../../core/text/terms';
import { completionsOf } from '../index/dictionary';
import type { QueryTerm } from '../index/keywords';
import type { SearchScope } from '../index/scope';

const mostWords = 48;
const mostCompletions = 6;
const familyPrefix = 5;

/** The words worth searching for, each once. Stop words count only when there is nothing else. */
export function searchTokens(text: string, language: string | undefined): Token[] {
  const tokens = tokenize(text);
  const telling = tokens.filter(({ term }) => !isStopTerm(term, language));
  return [...new Map((telling.length > 0 ? telling : tokens).map((token) => [token.term, token])).values()].slice(
    0,
    mostWords,
  );
}

/** Words that begin alike are often forms of one word, which serves the languages that have no stemmer here. */
export function wordFamilyPrefix(term: string): string | undefined {
  if (term.length < familyPrefix || !/^[\p{L}\p{M}]+$/u.test(term)) return undefined;
  return term.slice(0, Math.max(familyPrefix, term.length - 2));
}

/** What a word that is still being typed may become. */
export function unfinishedTerms(scope: SearchScope, { word, term }: Token): QueryTerm[] {
  if (word.length < 2) return [];
  const stems = completionsOf(scope, word).flatMap(termsOf);
  const shorter = [...new Set(stems)]
    .filter((stem) => stem !== term && !stem.startsWith(word))
    .slice(0, mostCompletions);
  return [{ term: word, weight: 0.5, prefix: true }, ...shorter.map((stem) => ({ term: stem, weight: 0.5 }))];
}
