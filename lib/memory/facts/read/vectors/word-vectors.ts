import { unpackNumbers } from '../../../../learning/packed';

export const dimensions = 64;
export const vectorRange = 0.45;

/** What the English encoder made of each word, so that reading facts needs no model, whichever one the index uses. */
export type WordTable = { encoder: string; words: string; vectors: string };

export type WordVectors = (word: string) => Float32Array | undefined;

export function wordVectors({ words, vectors }: WordTable): WordVectors {
  const places = new Map(words.split(' ').map((word, at) => [word, at * dimensions]));
  return (word) => {
    const place = places.get(word);
    return place === undefined ? undefined : unpackNumbers(vectors.slice(place, place + dimensions), vectorRange);
  };
}
