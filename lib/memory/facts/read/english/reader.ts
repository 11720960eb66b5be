import { type LabellerWeights, labeller } from '../../../../learning/labeller';
import type { Assertion } from '../../fact';
import table from '../vectors/weights.json';
import { wordVectors } from '../vectors/word-vectors';
import { type Referents, readEnglish } from './assertions';
import weights from './weights.json';

const classifier = { vectorOf: wordVectors(table), label: labeller(weights as unknown as LabellerWeights) };

/** Reads the English sentences of one turn, in order, with the shipped weights. */
export function englishReader(at: number): (sentence: string) => Assertion[] {
  const referents: Referents = {};
  return (sentence) => readEnglish(sentence, at, referents, classifier);
}
