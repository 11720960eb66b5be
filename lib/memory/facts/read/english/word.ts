/** `text` is in lower case, with contractions written out. `tag` is a Universal Dependencies part of speech. */
export type Word = { text: string; lemma: string; tag: string; start: number; end: number; capital: boolean };

/** A test of whether a word, or its lemma, is among those listed. */
export function oneOf(list: string): (word: Word | undefined) => boolean {
  const listed = new Set(list.split(/\s+/));
  return (word) => word !== undefined && (listed.has(word.text) || listed.has(word.lemma));
}

/** A test of whether a text has a word that begins in one of these ways. Each is a regular expression. */
export const anyOf = (beginnings: string): RegExp =>
  new RegExp(`(?<![a-z])(?:${beginnings.trim().split(/,\s+/).join('|')})`);

export const textOf = (words: Word[]): string => words.map(({ text }) => text).join(' ');

export const isVerb = (word: Word | undefined): boolean => word?.tag === 'VERB' || word?.tag === 'AUX';
export const isNoun = (word: Word | undefined): boolean => word?.tag === 'NOUN' || word?.tag === 'PROPN';
export const isSelf = oneOf('i we');
export const isMine = oneOf('my our');

/** The first place from `from` on whose word is not one to skip. */
export function skipping(words: Word[], from: number, skips: (word: Word) => boolean): number {
  let at = from;
  while (words[at] && skips(words[at] as Word)) at++;
  return at;
}
