import { spelledOut } from '../../../core/fact-labels';
import type { Item } from '../../../core/item';
import type { Models } from '../../../core/model-calls';
import { sensitiveKindsIn } from '../../../core/sensitive-kinds';
import { slots } from '../../../core/slots';
import { isForeign, languageOf } from '../../../core/text/language';
import { sentencesOf } from '../../../core/text/sentences';
import { visibleLines } from '../../../core/text/visible-lines';
import { packNumbers, unpackNumbers } from '../../../learning/packed';
import type { BlockedWording } from './blocked-wordings';

/** What one embedder made of some texts. Those that it did not get to are missing. */
export type EmbeddedTexts = Pick<Models, 'embedder' | 'multilingual'> & { vectors: Map<string, Float32Array> };

/**
 * The similarity at which a sentence is withheld. It is higher for a fact with the same label, such as a second
 * allergy, which is similar anyway.
 */
const bars = { wide: 0.25, narrow: 0.38, sameSort: 0.38 };
/** Long sentences are embedded in overlapping runs of words, so that the few that matter are not diluted. */
const run = { words: 14, step: 9 };
/** Text without spaces is split into words of this many characters. */
const longestWord = 12;
const vectorRange = 0.2;

export const isComparedByMeaning = ({ meaning }: BlockedWording): boolean => slots[meaning.slot].compared.byMeaning;

const canRead = (text: string, { multilingual }: Pick<Models, 'multilingual'>): boolean =>
  multilingual || !isForeign(languageOf(text));

function runsOf(sentence: string): string[] {
  const words = sentence.match(new RegExp(String.raw`\S{1,${longestWord}}\s*`, 'gu')) ?? [];
  const count = 1 + Math.max(0, Math.ceil((words.length - run.words) / run.step));
  return Array.from({ length: count }, (_, at) => {
    const first = Math.max(0, Math.min(at * run.step, words.length - run.words));
    return words
      .slice(first, first + run.words)
      .join('')
      .trim();
  });
}

type Piece = { text: string; isReadable: boolean };

/** What is compared of an item: each sentence of its text, and its source's title. Of a fact, `bare` leaves out the label. */
type Pieces = { whole: Piece[]; bare: Piece[] };

export function comparedPiecesOf({ label, text, quote, factId }: Item, model: Pick<Models, 'multilingual'>): Pieces {
  const split = (words: string): Piece[] =>
    sentencesOf(visibleLines(words).join('\n')).flatMap((sentence) => {
      const isReadable = canRead(sentence, model);
      return runsOf(sentence).flatMap((each) => (/\p{L}{2}/u.test(each) ? { text: each, isReadable } : []));
    });
  if (factId) return { whole: split(`${label}: ${text}`), bare: split(text) };
  return { whole: split(`${text}\n${quote?.card.title ?? ''}`), bare: [] };
}

export const sharesLabel = ({ factId, label }: Item, { meaning }: BlockedWording): boolean =>
  factId !== undefined && label.split(' (')[0] === slots[meaning.slot].label;

/**
 * The texts whose mean vector represents the wording. Empty if its vector is stored, or its words are gone or in a
 * language that the embedder lacks.
 */
export function textsToEmbedFor(blocked: BlockedWording, model: Omit<EmbeddedTexts, 'vectors'>): string[] {
  const { claim, quotes, vectors } = blocked;
  if (!claim || vectors[model.embedder] || !isComparedByMeaning(blocked)) return [];
  return canRead(`${claim.value}\n${quotes[0] ?? ''}`, model) ? [claim.value, spelledOut(claim)] : [];
}

export function vectorOfWording(blocked: BlockedWording, embedded: EmbeddedTexts): Float32Array | undefined {
  const stored = blocked.vectors[embedded.embedder];
  if (stored) return unpackNumbers(stored, vectorRange);
  const [value, labelled] = textsToEmbedFor(blocked, embedded).map((text) => embedded.vectors.get(text));
  return labelled && value?.map((each, at) => (each + (labelled[at] as number)) / 2);
}

export const packWordingVector = (probe: Float32Array): string => packNumbers(probe, vectorRange);

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] ?? 0);
  return sum;
}

/**
 * Returns a test of whether an item means something like the wording; the test gives undefined if a vector is missing.
 * Where the embedder cannot read one of the two, sharing a sensitive kind is enough.
 */
export function meaningTest(
  blocked: BlockedWording,
  embedded: EmbeddedTexts,
): (item: Item, pieces: Pieces) => boolean | undefined {
  const probe = vectorOfWording(blocked, embedded);
  if (!probe && textsToEmbedFor(blocked, embedded).length > 0) return () => undefined;
  return (item, pieces) => {
    const isSameSort = sharesLabel(item, blocked);
    let isComplete = true;
    for (const { text, isReadable } of isSameSort ? pieces.bare : pieces.whole) {
      const vector = embedded.vectors.get(text);
      if (!probe || !isReadable) {
        if (blocked.kinds.length > 0 && sensitiveKindsIn(text).some((kind) => blocked.kinds.includes(kind)))
          return true;
      } else if (!vector) isComplete = false;
      else if (dot(probe, vector) >= bars[isSameSort ? 'sameSort' : blocked.isWide ? 'wide' : 'narrow']) return true;
    }
    return isComplete ? false : undefined;
  };
}
