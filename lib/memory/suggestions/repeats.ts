import type { Fact } from '../../core/fact';
import type { Item } from '../../core/item';
import { slots } from '../../core/slots';
import { termsOf } from '../../core/text/terms';
import { subjectTerms } from './gate/signs';

/** The words that a fact's label stands for. */
const labelWords = new Set(
  termsOf(
    'allergic allergy live based moved name called work eat drink diet disease remember btw note old year 住 食 アレルギー',
  ),
);
const decisive = /\d|^(?:no|not|never|one|two|three|four|five|six|seven|eight|nine|ten)$|'t$/;

export const isEvidenceFor = ({ evidence }: Fact, sentence: string): boolean =>
  evidence.some(({ quote }) => quote === sentence);

/**
 * Whether the sentence says nothing beyond the facts that were read from it. Never true of a taste, which its value
 * alone does not convey.
 */
export function saysOnly(sentence: string, facts: Fact[]): boolean {
  const told = new Set(termsOf(facts.map(({ subject, value }) => `${subject} ${value}`).join(' ')));
  const isPlain = facts.length > 0 && facts.every(({ slot }) => slots[slot].group !== 'tastes');
  return isPlain && subjectTerms(sentence).every((term) => told.has(term) || labelWords.has(term));
}

/** Nearly the same words, with the same numbers and denials. */
export function isRepeat(a: Item, b: Item): boolean {
  if (a.key === b.key) return true;
  if (!a.quote || !b.quote) return a.label === b.label && a.text === b.text;
  const [first, second] = [new Set(termsOf(a.text)), new Set(termsOf(b.text))];
  const differing = [...first, ...second].filter((term) => first.has(term) !== second.has(term));
  return differing.length <= (0.15 * (first.size + second.size)) / 2 && !differing.some((term) => decisive.test(term));
}
