import { softmax } from './network';
import { unpackNumbers } from './packed';

/** Softmax regression over named signs and, where it knows the encoder, a text's vector. Rows are packed numbers. */
export type Classifier = {
  classes: string[];
  /** For each sign, its weight for each class. */
  signs: Record<string, string>;
  /** For each encoder and class, a weight for each dimension. */
  encoders: Record<string, string[]>;
};

export type EncodedText = { encoder: string; values: Float32Array };

export const weightRange = 8;

/** The direction among an encoder's vectors that speaks for a class. */
function directionFor({ classes, encoders }: Classifier, name: string, encoder: string): Float32Array | undefined {
  const row = encoders[encoder]?.[classes.indexOf(name)];
  return row === undefined ? undefined : unpackNumbers(row, weightRange);
}

export function classifierChances(
  classifier: Classifier,
  signs: string[],
  vector?: EncodedText,
): Record<string, number> {
  const known = signs.filter((sign) => Object.hasOwn(classifier.signs, sign));
  const rows = known.map((sign) => unpackNumbers(classifier.signs[sign]!, weightRange));
  const scores = classifier.classes.map((name, at) => {
    const direction = vector && directionFor(classifier, name, vector.encoder);
    const meant = direction?.reduce((sum, weight, index) => sum + weight * vector!.values[index]!, 0) ?? 0;
    return meant + rows.reduce((sum, row) => sum + row[at]!, 0) / Math.sqrt(signs.length || 1);
  });
  return Object.fromEntries(softmax(scores).map((chance, at) => [classifier.classes[at], chance]));
}
