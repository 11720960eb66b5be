import { eld } from 'eld/extrasmall';
import { frequentWords } from './frequent-words';

const frequentIn = new Map(Object.entries(frequentWords).map(([code, words]) => [code, new Set(words.split(' '))]));

/** The detector reads no further than this either. */
const charactersRead = 1000;
/** Detector scores run from 0 to 1. A language must beat English by this much. */
const leadOverEnglish = 0.08;
/** Short text scores alike in related languages, so those with a list of frequent words get a head start. */
const headStart = { listed: 0.06, perFrequentWord: 0.03 };
/** Fewer Latin words may well be keywords or a borrowed phrase, which the detector often takes for another language. */
const wordsOfSentence = 8;
/** Where more than this share of the words are frequent English ones, a sentence is English with foreign parts. */
const englishShare = 0.2;
/** An English sentence may quote this many letters of another script for each of its frequent words. */
const quotedLetters = 8;

const nonLatinLetter = /(?!\p{sc=Latin}|\p{sc=Common})\p{L}/gu;
/** A letter by itself is a symbol, as in a formula. */
const nonLatinWord = /(?:(?!\p{sc=Latin}|\p{sc=Common})[\p{L}\p{M}]){2,}/gu;
/** A word between spaces and sentence punctuation. Identifiers, paths, flags and addresses do not match. */
const proseWord = /(?<=^|\s)[¿¡"“„«(]?(\p{L}[\p{Ll}\p{M}'’-]*|\p{Lu}+)[,.;:!?"”“»)…]*(?=\s|$)/gu;
/** Letters that name their language even in one word, which is too little for the detector. Japanese uses Han too. */
const scripts = Object.entries({
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
  zh: /\p{sc=Han}/u,
  uk: /[іїєґ]/iu,
});

/** Some words, and how many different frequent words of a language are among them. */
type Sample = { words: string[]; frequent(language: string): number };

function sampleOf(words: string[]): Sample {
  const lowerCase = words.join(' ').toLowerCase();
  const parts = [...new Set(lowerCase.split(/[ '’-]/))];
  return { words, frequent: (language) => parts.filter((part) => frequentIn.get(language)?.has(part)).length };
}

/** The likeliest language other than English, and its lead over English. */
function detect({ words, frequent }: Sample): { language: string; lead: number } | undefined {
  // The detector has one model for Malay and Indonesian. Only Indonesian has a word list and a date parser.
  const { ms: id = 0, en = 0, ...others } = eld.detect(words.join(' ')).getScores();
  const candidates = Object.entries({ ...others, id }).flatMap(([language, score]) => {
    const bonus = frequentIn.has(language) ? headStart.listed + headStart.perFrequentWord * frequent(language) : 0;
    return score > 0 ? [{ language, lead: score - en, rank: score + bonus }] : [];
  });
  return candidates.sort((a, b) => b.rank - a.rank)[0];
}

/** Whether there is enough text to believe the detector. Capitalised words may be names, which any language borrows. */
function isSentenceIn(language: string, { words, frequent }: Sample): boolean {
  // A tie goes to English, because the English models skip foreign text.
  if (frequent('en') >= frequent(language) && frequent('en') > words.length * englishShare) return false;
  const accent = words.some((word) => /[^\p{ASCII}’]/u.test(word)) ? 1 : 0;
  const plain = new Set(words.filter((word, at) => at === 0 || !/^\p{Lu}/u.test(word)));
  return plain.size + accent >= wordsOfSentence || frequent(language) + accent >= 2;
}

/** An ISO 639-1 code, `und` for an unknown language in another script, or undefined where nothing tells, as in keywords. */
export function languageOf(whole: string): string | undefined {
  const text = whole.slice(0, charactersRead);
  const prose = sampleOf([...text.matchAll(proseWord)].map(([, word = '']) => word));
  const english = prose.frequent('en');
  if ((text.match(nonLatinLetter)?.length ?? 0) > english * quotedLetters) {
    const script = scripts.find(([, pattern]) => pattern.test(text))?.[0];
    if (script) return script;
    const words = text.match(nonLatinWord);
    if (words) return detect(sampleOf(words))?.language ?? 'und';
  }
  const found = detect(prose);
  if (found && found.lead >= leadOverEnglish && isSentenceIn(found.language, prose)) return found.language;
  return english > 0 ? 'en' : undefined;
}

export function isForeign(language: string | undefined): boolean {
  return language !== undefined && language !== 'en';
}
