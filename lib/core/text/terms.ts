import { stem } from 'porter2';

/** Segments record this. Raise it with any change to the terms of a text, and they are indexed again. */
export const termsVersion = 1;

/** `word` is the folded spelling, and `term` its stem. */
export type Token = { term: string; word: string; start: number; end: number };

const longestTerm = 64;
const cjk = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ーｰ`;
const unspaced = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const letter = String.raw`(?:(?![${cjk}${unspaced}])[\p{L}\p{N}\p{M}])`;
const runs = new RegExp(
  String.raw`([${cjk}][${cjk}\u3099\u309aﾞﾟ]*)|([${unspaced}]+)|(?![\ufe0f\u20e3])${letter}+(?:['’]${letter}+)*|\p{Extended_Pictographic}`,
  'gu',
);
const asciiRuns = /[a-z0-9]+(?:'[a-z0-9]+)*/gi;
const syllables = /.[\u3099\u309aﾞﾟ]?/gu;
const standsAlone = /[\p{sc=Han}\p{sc=Hangul}]/u;
const words = new Intl.Segmenter('th', { granularity: 'word' });

/** Lower case, without the accents and vowel points that people leave out when they type. */
function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')
    .replaceAll('ß', 'ss')
    .replaceAll('’', "'")
    .normalize('NFC');
}

const analysed = new Map<string, Pick<Token, 'term' | 'word'>>();

function analyse(typed: string): Pick<Token, 'term' | 'word'> {
  let known = analysed.get(typed);
  if (!known) {
    const word = fold(typed)
      .slice(0, longestTerm)
      .replace(/^(?:[cdjlmnst]|qu)'(?=...)|'s$/g, '');
    known = { word, term: /^[a-z']+$/.test(word) ? stem(word) : word };
    if (analysed.size > 50_000) analysed.clear();
    // Cache only short words: a longer substring would keep its whole source text in memory.
    if (typed.length < 13) analysed.set(typed, known);
  }
  return known;
}

/** Indexes CJK text as pairs of characters, which finds any word without a dictionary. */
function addCjk(tokens: Token[], run: string, offset: number): void {
  const characters = [...run.matchAll(syllables)].map(({ 0: text, index }) => ({
    term: text.normalize('NFKC'),
    start: offset + index,
    end: offset + index + text.length,
  }));
  const add = (term: string, start: number, end: number): number => tokens.push({ term, word: term, start, end });
  for (const [index, { term, start, end }] of characters.entries()) {
    const next = characters[index + 1];
    if (characters.length === 1 || standsAlone.test(term)) add(term, start, end);
    if (next) add(term + next.term, start, next.end);
  }
}

const isAscii = (text: string): boolean => !/[^ -~\s]/.test(text);

/** The searchable terms of a text in any script, ordered by where they start. */
export function tokenize(text: string): Token[] {
  return tokensIn(text, isAscii(text) ? asciiRuns : runs);
}

/** Looks for tokens that begin as one of `terms` does. It may return others too, but spares most words their stemming. */
export function tokenizerFor(terms: string[]): (text: string) => Token[] {
  const initials = terms.map((term) => term.slice(0, 1).replace(/[^a-z0-9]/, '')).join('');
  // An apostrophe may end an elided article, which is no part of the term.
  const likely = new RegExp(`(?<![a-z0-9]'?)(?=[${initials}]|[a-z]{1,2}')${asciiRuns.source}`, 'gi');
  return (text) => tokensIn(text, isAscii(text) ? likely : runs);
}

function tokensIn(text: string, pattern: RegExp): Token[] {
  const tokens: Token[] = [];
  const add = (typed: string, start: number): void => {
    const { term, word } = analyse(typed);
    if (term) tokens.push({ term, word, start, end: start + typed.length });
  };
  for (const match of text.matchAll(pattern)) {
    if (match[1]) addCjk(tokens, match[1], match.index);
    else if (!match[2]) add(match[0], match.index);
    else for (const { segment, index } of words.segment(match[2])) add(segment, match.index + index);
  }
  return tokens;
}

export function termsOf(text: string): string[] {
  return tokenize(text).map(({ term }) => term);
}

/** Titles, speakers, replaced turns and the spellings that stemming hides share the dictionary with the text, behind marks that no word contains. */
export const titleTerm = (term: string): string => `#${term}`;
export const speakerTerm = (term: string): string => `@${term}`;
export const earlierTerm = (term: string): string => `<${term}`;
export const spellingTerm = (word: string): string => `~${word}`;
