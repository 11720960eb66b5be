import { frequentWords } from '../../../core/text/frequent-words';
import { isStopTerm } from '../../../core/text/stop-words';
import { type Token, termsOf, tokenize } from '../../../core/text/terms';

/** Common words that say nothing about a text's subject. */
const everyday = new Set(
  termsOf(`${Object.values(frequentWords).join(' ')} able actually already always another around back because best better both
  come consider course day different don each even every example find first get give go going good great help however idea important
  include keep know let like lot look make many may maybe mean need new no not now often one only option other own people please
  provide really recommend right same say see several since sound specific start still suggest sure take thank thing think through
  time tip try two use using want way well while without work yes`),
);

export function contentTokensOf(text: string): Token[] {
  return tokenize(text).filter(({ term }) => term.length > 1 && !isStopTerm(term) && !everyday.has(term));
}

/** For each term, the number of `texts` that hold it. */
export function documentFrequencies(texts: Token[][]): Map<string, number> {
  const spread = new Map<string, number>();
  for (const tokens of texts)
    for (const term of new Set(tokens.map((token) => token.term))) spread.set(term, (spread.get(term) ?? 0) + 1);
  return spread;
}
