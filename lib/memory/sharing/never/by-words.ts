import { factTokensOf, isLiteral, meaningOf, termDigest } from '../../../core/fact-meaning/meaning';
import type { Slot } from '../../../core/slots';
import { commonestEnglish } from '../../../core/text/english-words';
import { type Token, tokenize } from '../../../core/text/terms';
import { mentionsValue } from '../../facts/sharing-labels';
import type { BlockedWording } from './blocked-wordings';

/** A number or a code may be written in this many groups. */
const mostGroups = 6;
/** Phone numbers are compared by this many final digits, so that a prefix makes no difference. */
const tellingDigits = 7;
/** A stem this long does not occur inside another word by chance. */
const longStem = 6;

const isRare = ({ word }: Token): boolean => word.length > 2 && /\p{L}/u.test(word) && !commonestEnglish.has(word);
const digestsOf = (tokens: Token[]): Set<number> => new Set(tokens.map(({ term }) => termDigest(term)));
const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The digests of whatever in the text could be a value of a slot such as `phone`. */
function literalsIn(text: string, slot: Slot): number[] {
  const groups = text.split(/\s+/);
  const runs = groups.flatMap((_, from) =>
    Array.from({ length: mostGroups }, (__, more) => groups.slice(from, from + more + 1).join(' ')),
  );
  const values = runs.map((run) => run.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''));
  return values.flatMap((value) => meaningOf({ subject: '', slot, value }).terms);
}

/**
 * Returns a test of whether `text` contains a wording in any form: all of its stems or, if it `isWide`, one rare stem.
 */
export function spellingTest(text: string): (blocked: BlockedWording) => boolean {
  const [tokens, lowered, squeezed] = [[...tokenize(text), ...factTokensOf(text)], text.toLowerCase(), bare(text)];
  const [all, rare] = [digestsOf(tokens), digestsOf(tokens.filter(isRare))];
  return ({ meaning: { slot, terms }, implied, claim, quotes, isWide }) => {
    if (quotes.some((quote) => text.includes(quote)) || (claim && mentionsValue(lowered, claim.value))) return true;
    if (isLiteral(slot)) {
      if (!claim) return literalsIn(text, slot).some((term) => terms.includes(term));
      const value = bare(claim.value.replace(/^https?:\/\/(?:www\.)?/, ''));
      return (
        value.length >= tellingDigits && squeezed.includes(/phone/i.test(slot) ? value.slice(-tellingDigits) : value)
      );
    }
    if (terms.every((term) => all.has(term)) || implied.some((term) => all.has(term))) return true;
    if (!isWide) return false;
    const isInCompound = (token: Token): boolean =>
      isRare(token) &&
      token.term.length >= longStem &&
      terms.includes(termDigest(token.term)) &&
      lowered.includes(token.term);
    return (
      terms.some((term) => (slot === 'name' ? all : rare).has(term)) ||
      factTokensOf(claim?.value ?? '').some(isInCompound)
    );
  };
}
