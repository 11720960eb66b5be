import { type LabellerWeights, labeller } from '../../learning/labeller';
import type { Field } from '../field';
import type { Kind } from '../kinds';
import { kindsBy } from './decide';
import weights from './weights.json';

const label = labeller(weights as unknown as LabellerWeights);

/** What each of a page's fields asks for. They must be all of its fields, in order, since neighbours count. */
export function recognise(fields: Field[]): Kind[] {
  return kindsBy(label, fields);
}
