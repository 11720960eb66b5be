import type { Source } from '../../lib/core/source';
import { directionOf } from '../../lib/memory/index/vector-search';

export const dimensions = 384;
export const passagesPerSource = 16;

const vocabularySize = 200_000;
const latentSize = 32;
const topics = 200;

export const stopWords: string[] =
  'the of and to a in is that it for was on with as i he be at by this had not are but from or have an they which you were her all she there would their we him been has when who will more if out so'.split(
    ' ',
  );

type Random = () => number;

/** Mulberry32. */
function seeded(seed: number): Random {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const below = (random: Random, limit: number): number => Math.floor(random() * limit);
const normal = (random: Random): number => (random() + random() + random() - 1.5) * 2;
const direction = (random: Random): Float32Array => Float32Array.from({ length: dimensions }, () => normal(random));

const setUp = seeded(-1);
const vocabulary = Array.from({ length: vocabularySize }, (_, rank) => {
  const letters = Array.from({ length: 3 + Math.floor(Math.log10(rank + 1)) }, () => 97 + below(setUp, 26));
  return stopWords[rank] ?? String.fromCharCode(...letters);
});
const shared = direction(setUp);
const centres = Array.from({ length: topics }, () => direction(setUp));
const factors = Array.from({ length: latentSize }, () => direction(setUp));

/** Zipf's law with exponent 1. */
const word = (random: Random): string => vocabulary[Math.floor(vocabularySize ** random()) - 1] as string;

/** 50 to 74 invented words, the commonest of which are English stop words. */
export function passageText(index: number): string {
  const random = seeded(index);
  return Array.from({ length: 50 + below(random, 25) }, () => word(random)).join(' ');
}

/** 8 to 12 words, half of them from one passage. */
export function queryText(index: number, passages: number): string {
  const random = seeded(-2 - index);
  const known = passageText(below(random, passages)).split(' ');
  const pick = (at: number): string => (at % 2 ? word(random) : (known[below(random, known.length)] as string));
  return Array.from({ length: 8 + below(random, 5) }, (_, at) => pick(at)).join(' ');
}

/** A unit vector made of a shared mean, a topic, a 32-dimension latent part and noise. It depends on the text alone. */
export function vectorOf(text: string): Float32Array {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash, 31) + text.charCodeAt(at);
  const random = seeded(hash);
  const vector = new Float32Array(dimensions);
  const add = (part: Float32Array, weight: number): void => {
    for (let at = 0; at < dimensions; at++) (vector[at] as number) += (part[at] as number) * weight;
  };
  add(shared, 0.35);
  add(centres[below(random, topics)] as Float32Array, 0.55);
  for (const factor of factors) add(factor, (0.55 * normal(random)) / Math.sqrt(latentSize));
  for (let at = 0; at < dimensions; at++) (vector[at] as number) += 0.52 * normal(random);
  return directionOf([{ values: vector, scale: 1 }]);
}

/** Every other source is a chat. One is added every 25 minutes from the start of 2022. */
export function sourceOf(index: number, id: string, texts: string[]): Source {
  const at = Date.UTC(2022, 0) + index * 1_500_000;
  const common = {
    id,
    digest: id,
    url: `https://site${index % 500}.example/${index}`,
    title: '',
    visits: [at],
    pins: [],
    capturedAt: at,
    changedAt: at,
  };
  if (index % 2) {
    const turns = texts.map((text, turn) => ({
      id: `${turn}`,
      author: turn % 4 ? ('assistant' as const) : ('self' as const),
      at,
      text,
      cuts: [text.length],
    }));
    return { ...common, kind: 'chat', turns };
  }
  let end = 0;
  const cuts = texts.map(({ length }) => (end += length + 1));
  return { ...common, kind: 'page', turns: [{ id: 'text', author: 'other', at, text: `${texts.join('\n')}\n`, cuts }] };
}
