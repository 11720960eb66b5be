import type { Assertion } from '../../../../core/fact';
import { type LabellerWeights, labeller } from '../../../../learning/labeller';
import table from '../vectors/weights.json';
import { wordVectors } from '../vectors/word-vectors';
import { type Referents, readEnglish } from './assertions';
import weights from './weights.json';

const classifier = { vectorOf: wordVectors(table), label: labeller(weights as unknown as LabellerWeights) };

/** The `EnglishReader` with the shipped weights. */
export async function englishReader(sentences: string[], at: number): Promise<Assertion[][]> {
  const referents: Referents = {};
  return sentences.map((sentence) => readEnglish(sentence, at, referents, classifier));
}
