import { cuesIn, plainWords } from '../../../core/forms/cues';
import type { Field } from '../../../core/forms/field';
import type { FieldKind } from '../../../core/forms/kinds';

/** A recognised field, with what its place in the form tells. */
export type PlacedField = {
  field: Field;
  kind: FieldKind;
  /** The kinds of the fields near it. */
  near: Set<FieldKind>;
  /** The boxes that share one value, as in a split phone number, and its place among them. */
  boxes: Field[];
  box: number;
  /** In a list of jobs or schools: which entry it belongs to, from 0. */
  entry: number;
};

const reach = 6;
const splits: FieldKind[] = ['tel', 'postal-code'];
const history: FieldKind[] = ['organization', 'organization-title', 'school', 'degree'];

export const questionOf = ({ label, around, placeholder, before, type }: Field): string =>
  (label || (type === 'radio' ? before : around) || placeholder || before).replace(/[\s*:：]+$/, '');

export const speaksOfSomeoneElse = (field: Field): boolean =>
  cuesIn(plainWords(`${field.heading} ${questionOf(field)} ${field.name}`)).includes('third-party');

function continues(field: Field, previous: Field | undefined): boolean {
  if (previous?.form !== field.form) return false;
  const isShort = [field, previous].every(({ maxLength }) => maxLength > 0 && maxLength <= 5);
  return isShort || (!field.label && !/\p{L}/u.test(field.placeholder) && field.before === previous.before);
}

function tenseOf(field: Field): 'present' | 'past' | undefined {
  if (/\b(?:current|present)\b/i.test(questionOf(field))) return 'present';
  return /\b(?:previous|former|prior|past)\b/i.test(questionOf(field)) ? 'past' : undefined;
}

export function layoutOf(fields: Field[], kinds: FieldKind[]): PlacedField[] {
  const placed: PlacedField[] = [];
  const entries = new Map<string, number>();
  for (const [at, field] of fields.entries()) {
    const [kind = 'none', previous] = [kinds[at], placed.at(-1)];
    const first = Math.max(0, at - reach);
    const near = new Set(
      kinds.slice(first, at + reach + 1).filter((_, step) => fields[first + step]?.form === field.form),
    );
    const boxes =
      splits.includes(kind) && previous?.kind === kind && continues(field, previous.field) ? previous.boxes : [];
    const tense = /^organization/.test(kind) ? tenseOf(field) : undefined;
    // A company field counts as a list entry only near a job title or with a tense, since a checkout may ask for one
    // company twice.
    const isEntry = history.includes(kind) && (kind !== 'organization' || near.has('organization-title') || tense);
    const next = entries.get(`${field.form} ${kind}`) ?? 0;
    const entry = tense === 'present' ? 0 : Math.max(next, tense ? 1 : 0);
    if (isEntry) entries.set(`${field.form} ${kind}`, Math.max(next, entry + 1));
    placed.push({ field, kind, near, boxes, box: boxes.push(field) - 1, entry: isEntry ? entry : 0 });
  }
  return placed;
}
