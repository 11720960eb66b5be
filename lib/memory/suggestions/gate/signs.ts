import { isStopTerm } from '../../../core/text/stop-words';
import { tokenize } from '../../../core/text/terms';
import { contentTokensOf } from '../../sources/summaries/key-terms';

const edgeWords = 30;
const grammar = /^(?:\p{sc=Hiragana}+|\p{sc=Hiragana}.|.\p{sc=Hiragana})$/u;

/** The distinct terms that name a subject. In Japanese, pairs with hiragana are mostly endings and particles. */
export function subjectTerms(text: string): string[] {
  const alone = text.match(/(?<![\p{sc=Han}])\p{sc=Han}(?![\p{sc=Han}])/gu) ?? [];
  const terms = contentTokensOf(text).map(({ term }) => term);
  return [...new Set([...terms.filter((term) => !grammar.test(term) && !/^\w+'/.test(term)), ...alone])].filter(
    (term) => !/^[私僕俺何]$/.test(term),
  );
}

const shapes = {
  lines: /\S\s*\n\s*\S/,
  colon: /[:：]\s*\S/,
  asks: /[?？]/,
  sums: /\d\s*[-+*/^=%]|[=^]\s*\w|[$€£]\d/,
  code: /[{}<>]|\w\(|\w_\w/,
  me: /\b(?:I|me|my|mine|myself)\b|私|僕|俺/i,
  us: /\b(?:we|us|our)\b/i,
  did: /\b(?:did|have|had|was|were) (?:I|we)\b|\b(?:I|we)(?:['’]ve| have| had)? (?:\w+ed|went|took|got|bought|made|had|was|were|spent|saw|met|read)\b/i,
  told: /\byou (?:\w+ed|said|told|gave|wrote|made)\b|\b(?:our|previous|earlier|last) (?:chat|conversation|discussion)\b/i,
  counsel: /\b(?:recommend|suggest|advice|tips|ideas|should)(?:ations?|ions?)?\b|おすすめ|オススメ|お勧め/i,
  others: /\b(?:he|she|his|her|they|their|given|following|below)\b/i,
};

const step = (count: number): number => Math.min(6, Math.round(Math.log2(1 + count)));

/** How a draft is put. A long one shows that at its two ends. */
export function wordingSigns(text: string): string[] {
  const all = tokenize(text).map(({ word }) => word.replace(/^\d+$/, '0'));
  const words = all.length > 2 * edgeWords ? [...all.slice(0, edgeWords), ...all.slice(-edgeWords)] : all;
  const frame = words.map((word) => (isStopTerm(word) ? word : '_'));
  const shown = Object.entries(shapes).flatMap(([name, shape]) => (shape.test(text) ? [`=${name}`] : []));
  const person = shown.includes('=me') || shown.includes('=us');
  return [
    ...new Set([
      '=any',
      ...words,
      ...words.slice(1).map((word, at) => `${words[at]} ${word}`),
      ...frame.slice(2).map((word, at) => `${frame[at]} ${frame[at + 1]} ${word}`),
      `^${words[0]}`,
      `^${words[0]} ${words[1]}`,
      `${words.at(-1)}$`,
      ...shown,
      ...shown.map((shape) => `${shape} ${person}`),
      `=person ${person}`,
      `=words ${step(all.length)}`,
      `=subjects ${step(subjectTerms(text).length)}`,
    ]),
  ];
}

/** What a text is about. */
export const subjectSigns = (text: string): string[] => ['=any', ...subjectTerms(text).slice(0, 2 * edgeWords)];
