import { isForeign, languageOf } from '../../core/text/language';
import { isQuestion, sentencesOf } from '../../core/text/sentences';
import { isStopTerm } from '../../core/text/stop-words';
import { termsOf } from '../../core/text/terms';
import { type Network, networkChance } from '../../learning/network';
import type { Quantised } from '../index/vector-page';

/** The network that scores how informative a passage is, and the embedder whose vectors it was trained on. */
export type InformativenessModel = { encoder: string; network: Network };

const marks = [
  /\b(?:I|I['’](?:m|ve|d|ll)|me)\b/g,
  /\b(?:my|our)\b/gi,
  /\byour?\b/gi,
  /\d+/g,
  /(?<=[\p{Ll},] )\p{Lu}\p{Ll}/gu,
  /["“`]|\s['‘]\w/g,
  /\b(?:used to|any ?more|no longer|lately|recently|now|actually)\b/gi,
];
const unknownLanguage = 0.6;

const contentTermsOf = (text: string): Set<string> => new Set(termsOf(text).filter((term) => !isStopTerm(term)));

/**
 * The network's input: the passage's vector, plus counts of what a vector misses, such as numbers, names and pronouns.
 */
export function informativenessInput(text: string, { values, scale }: Quantised): Float32Array {
  const sentences = sentencesOf(text);
  const counts = [contentTermsOf(text).size, ...marks.map((mark) => text.match(mark)?.length ?? 0)];
  const wording = [...counts.map(Math.log1p), sentences.filter(isQuestion).length / (sentences.length || 1)];
  const row = new Float32Array(values.length + wording.length);
  for (const [at, value] of values.entries()) row[at] = value * scale * 10;
  row.set(wording, values.length);
  return row;
}

/** How much a text says, by its number of different words, figures and names. Menus and repeated phrases score low. */
function densityOf(text: string): number {
  const specifics = text.match(/\d+|(?<=[\p{Ll},] )\p{Lu}/gu)?.length ?? 0;
  return 0.7 * (1 - Math.exp(-(contentTermsOf(text).size + Math.min(specifics, 8)) / 25));
}

/** From 0 to 1. The user's own words are judged by the network, where it knows their language and can read their vector. */
export function informativeness(text: string, isOwn: boolean, vector: Quantised | undefined, network: Network): number {
  if (!isOwn) return densityOf(text);
  if (!vector || isForeign(languageOf(text))) return Math.max(unknownLanguage, densityOf(text));
  return networkChance(network, informativenessInput(text, vector));
}
