import { tokenizerFor } from '../../core/text/terms';
import type { QueryWord } from './evidence';
import { holdsPhrase } from './phrases';
import { wordFamilyPrefix } from './query-terms';
import { byScore, type RankingInput } from './ranking';
import type { ReadPassage } from './read-passages';

const phraseWeight = 6;
const sentenceEnd = /[.!?।]\s|[。！？\n]/;

/** The largest share of the query's words that any one sentence holds. */
function shareInOneSentence(text: string, words: QueryWord[]): number {
  const wanted = words.map(({ term, share }) => ({ text: ` ${wordFamilyPrefix(term) ?? `${term} `}`, share }));
  const tokenize = tokenizerFor(words.map(({ term }) => term));
  const termsOf = (sentence: string): string[] => tokenize(sentence).map(({ term }) => term);
  const sentences = text.split(sentenceEnd).map((sentence) => ` ${termsOf(sentence).join(' ')} `);
  return Math.max(
    ...sentences.map((terms) => wanted.reduce((sum, { text, share }) => sum + (terms.includes(text) ? share : 0), 0)),
  );
}

/** Favours passages that have the quoted phrases, or the query's words together. */
export function weighWording(
  read: ReadPassage[],
  words: QueryWord[],
  { question, weights }: RankingInput,
): ReadPassage[] {
  return read
    .map((hit) => {
      const score =
        hit.score +
        // In a chat, a subject and its answer are usually spread over several turns.
        (hit.entry.kind === 'chat' ? 0 : weights.oneSentence * shareInOneSentence(hit.found.text, words)) +
        phraseWeight * question.phrases.filter((phrase) => holdsPhrase(hit, phrase)).length;
      return { ...hit, score };
    })
    .sort(byScore);
}
