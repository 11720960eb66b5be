import { frequentWords } from './frequent-words';
import { termsOf } from './terms';

const english = `a about after all also am an and any are as at be been before being but by can could did do does doing for
from had has have having he her here hers him his how i i'd i'll i'm i've if in into is it its just me might mine more
most much my of on or our ours out over shall she should so some such than that the their theirs them then there these
they this those to too up us very was we were what when where which while who whom whose why will with would you your yours`;

const termsByLanguage = new Map(
  Object.entries({ ...frequentWords, en: english }).map(([language, words]) => [language, new Set(termsOf(words))]),
);

/** Stop words are indexed like any other, but left out of a query that has better ones. */
export function isStopTerm(term: string, language = 'en'): boolean {
  return termsByLanguage.get(language)?.has(term) ?? false;
}

/** Words about remembering itself, which name no subject. */
export const fillerTerms: ReadonlySet<string> = new Set(
  termsOf(
    'read saw see look visit open talk discuss say said ask show find page article chat note thing stuff everything anything',
  ),
);
