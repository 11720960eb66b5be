import * as v from 'valibot';
import { Field, formLimits } from '../core/forms/field';

/**
 * `taken`: it holds a value that Throughline did not write. The values of `hidden` and `secret` fields are never read.
 */
const FieldState = v.picklist(['empty', 'taken', 'written', 'hidden', 'secret']);
export type FieldState = v.InferOutput<typeof FieldState>;

export const PageForm = v.object({
  /** A key stays the same while its element's type, name and label do. */
  fields: v.pipe(
    v.array(v.object({ key: v.number(), field: Field, state: FieldState })),
    v.maxLength(formLimits.fields),
  ),
  /** False if the page has only a search box or a chat box. */
  isForm: v.boolean(),
  /** How many closed shadow roots hold fields. Those cannot be filled. */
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
export type FillObstacle = 'changed' | 'hidden' | 'taken' | 'locked' | 'no-option' | 'refused';

export type FormRequests = {
  readForm(): Promise<PageForm>;
  /** Highlights the field. `null` removes the highlight. */
  markField(key: number | null): Promise<void>;
  /** Scrolls to the field and checks that it can be filled. With `waits`, a list is given time to load its options. */
  checkField(entry: FormEntry, waits: boolean): Promise<FillObstacle | 'ready'>;
  writeField(entry: FormEntry): Promise<FillObstacle | 'written'>;
  /** How many fields were restored, and how many still hold what was written. */
  undoFill(): Promise<{ restored: number; stuck: number }>;
};
