import { termsOf } from '../search/terms';
import type { Word } from './evidence';
import { holdsPhrase } from './phrases';
import { familyOf } from './query-terms';
import { byScore, type Setting } from './ranking';
import type { Read } from './reading';
import { isStopTerm } from './stop-words';

const phraseWeight = 6;
const sentenceEnd = /[.!?।]\s|[。！？\n]/;

/** The terms in order, in a form that `includes` can search. */
const sequence = (terms: string[]): string => ` ${terms.join(' ')} `;

/** The largest share of the query's words that any one sentence holds. */
function shareInOneSentence(sentences: string[], words: Word[]): number {
  const wanted = words.map(({ term, share }) => ({ text: ` ${familyOf(term) ?? `${term} `}`, share }));
  return Math.max(
    ...sentences.map((terms) => wanted.reduce((sum, { text, share }) => sum + (terms.includes(text) ? share : 0), 0)),
  );
}

/** Favours passages that have the quoted phrases, or the query's words together or in the query's order. */
export function weighWording(read: Read[], words: Word[], { question, weights }: Setting): Read[] {
  const terms = termsOf(question.subject);
  const pairs = terms.slice(1).map((term, at) => [terms[at] as string, term]);
  const telling = pairs.filter((pair) => !pair.some((term) => isStopTerm(term, question.language))).map(sequence);
  return read
    .map((hit) => {
      const sentences = hit.found.text.split(sentenceEnd).map((sentence) => sequence(termsOf(sentence)));
      const inOrder = telling.filter((pair) => sentences.some((sentence) => sentence.includes(pair))).length;
      const score =
        hit.score +
        // In a chat, a subject and its answer are usually spread over several turns.
        (hit.entry.kind === 'chat' ? 0 : weights.oneSentence * shareInOneSentence(sentences, words)) +
        (weights.wordOrder * inOrder) / Math.max(2, telling.length) +
        phraseWeight * question.phrases.filter((phrase) => holdsPhrase(hit, phrase)).length;
      return { ...hit, score };
    })
    .sort(byScore);
}
