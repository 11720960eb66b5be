import * as v from 'valibot';
import { Field, formLimits } from '../core/forms/field';

/** `taken` holds something that Throughline did not write. `hidden` and `secret` fields are not looked into. */
const FieldStanding = v.picklist(['empty', 'taken', 'written', 'hidden', 'secret']);
export type FieldStanding = v.InferOutput<typeof FieldStanding>;

export const PageForm = v.object({
  /** A key names one element for as long as it asks for the same thing. */
  fields: v.pipe(
    v.array(v.object({ key: v.number(), field: Field, standing: FieldStanding })),
    v.maxLength(formLimits.fields),
  ),
  /** There is more to it than a search box or a chat box. */
  isForm: v.boolean(),
  closedParts: v.number(),
});
export type PageForm = v.InferOutput<typeof PageForm>;

const longestSent = 1_000_000;

/** One value for each field: empty unless the user entered it. */
export const SentForm = v.pipe(
  v.strictObject({
    fields: v.pipe(v.array(Field), v.maxLength(formLimits.fields)),
    values: v.pipe(v.array(v.pipe(v.string(), v.maxLength(formLimits.value))), v.maxLength(formLimits.fields)),
  }),
  v.check(({ fields, values }) => fields.length === values.length, 'A form needs one value for each field.'),
  v.check((form) => JSON.stringify(form).length <= longestSent, 'The form is longer than 1,000,000 characters.'),
);

/** `value` is tried first. A list or a mask may take another spelling. */
export type FormEntry = { key: number; value?: string; spellings: string[] };

/** Why a field was not filled. */
export type Obstacle = 'changed' | 'hidden' | 'taken' | 'locked' | 'no-option' | 'refused';

export type FormRequests = {
  readForm(): Promise<PageForm>;
  /** Without a key, no field is marked. */
  markField(key: number | null): Promise<void>;
  /** Brings the field into view. With `waits`, a list has a moment to get its options. */
  checkField(entry: FormEntry, waits: boolean): Promise<Obstacle | 'ready'>;
  writeField(entry: FormEntry): Promise<Obstacle | 'written'>;
  /** How many fields were restored, and how many still hold what was written. */
  undoFill(): Promise<{ restored: number; stuck: number }>;
};
