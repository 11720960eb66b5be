import { sentencesOf } from '../../core/text/sentences';
import { wordingOf } from '../../core/text/wording';

/** Differences that add up to fewer characters than this are taken for menus and bylines. */
const fragmentsOfSubstance = 80;
const shareOfSubstance = 0.3;
const longestCounter = 40;
const shortestSentence = 12;

const measure = /\p{Sc} ?\d|\d ?(?:\p{Sc}|[%°円元]|(?:[mµk]?g|m?l|[mck]?m|oz|lbs?|tb?sp|IU|USD|EUR|GBP)\b)/u;
const withoutNumbers = (wording: string): string => wording.replace(/\d[\d.,]*/g, '');

/**
 * Whether `text` has content that `other` lacks. A sentence, a price or a dose counts. Counters and clocks do not,
 * unless they are much of the text.
 */
export function saysMoreThan(text: string, other: string): boolean {
  const wordings = sentencesOf(other).map(wordingOf);
  const [held, numberless, whole] = [new Set(wordings), new Set(wordings.map(withoutNumbers)), wordings.join('')];
  let [fragments, missing] = [0, 0];
  for (const sentence of sentencesOf(text)) {
    const wording = wordingOf(sentence);
    if (held.has(wording) || whole.includes(wording)) continue;
    if (measure.test(sentence)) return true;
    missing += sentence.length;
    const isCounter =
      /\d/.test(wording) && (wording.length < longestCounter || numberless.has(withoutNumbers(wording)));
    if (!isCounter) fragments += sentence.length;
    const isSentence = !isCounter && wording.length >= shortestSentence && /[.!?。！？।؟]["'”’)」]?$/.test(sentence);
    if (isSentence || fragments >= fragmentsOfSubstance || missing >= text.length * shareOfSubstance) return true;
  }
  return false;
}
