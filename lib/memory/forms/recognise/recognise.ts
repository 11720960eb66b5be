import type { Field } from '../../../core/forms/field';
import type { FieldKind } from '../../../core/forms/kinds';
import { type LabellerWeights, labeller } from '../../../learning/labeller';
import { kindsBy } from './decide';
import weights from './weights.json';

const label = labeller(weights as unknown as LabellerWeights);

/** What each of a page's fields asks for. They must be all of its fields, in order, since neighbours count. */
export function recogniseFields(fields: Field[]): FieldKind[] {
  return kindsBy(label, fields);
}
