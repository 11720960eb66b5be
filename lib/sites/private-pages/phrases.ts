/** These scripts put no space between a word and its neighbour, or its particle. */
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const entriesOf = (list: string): string[] => list.split(',').map((entry) => entry.trim().replace(/\s+/g, '[ _-]?'));

/** Lower case and without accents, which is how every list here is spelled. Addresses drop accents too. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+/giu, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[ıł’]/g, (letter) => ({ ı: 'i', ł: 'l' })[letter] ?? "'");
}

/** Finds any of the list's patterns as whole words. A space in one also stands for a dash, an underscore or nothing. */
export function anyPhrase(list: string): RegExp {
  const entries = entriesOf(list);
  const spaced = entries.filter((entry) => !unspaced.test(entry));
  const others = entries.filter((entry) => unspaced.test(entry));
  return new RegExp([`(?<!\\p{L})(?:${spaced.join('|')})(?!\\p{L})`, ...others].join('|'), 'u');
}

/** Matches a text that is one of the list's patterns and nothing more. */
export function onlyPhrase(list: string): RegExp {
  return new RegExp(`^(?:${entriesOf(list).join('|')})$`, 'u');
}
