import * as v from 'valibot';

export const formLimits = { fields: 1_000, options: 600, text: 300, value: 20_000 } as const;

const Text = v.pipe(v.string(), v.maxLength(formLimits.text));

/** What a page says about one control, or one group of radio buttons. It holds nothing from the memory. */
export const Field = v.object({
  /** An input's type, or `textarea`, `select` or `combobox`. */
  type: Text,
  autocomplete: Text,
  name: Text,
  id: Text,
  /** Its classes and data attributes. */
  hints: Text,
  label: Text,
  placeholder: Text,
  /** The last words before it, and the first after it. */
  before: Text,
  after: Text,
  /** The text, and the classes and ids, of the largest box that holds no other field. */
  around: Text,
  wrapper: Text,
  /** The last legend or heading before it. */
  heading: Text,
  /** The form's name, id, classes and path, and the words on its submit button. */
  formHints: Text,
  /** Fields of one form share this number. */
  form: v.number(),
  options: v.pipe(v.array(v.object({ value: Text, text: Text })), v.maxLength(formLimits.options)),
  /** Zero without a limit. */
  maxLength: v.number(),
  pattern: Text,
  inputMode: Text,
  required: v.boolean(),
  /** Disabled or read-only. */
  locked: v.boolean(),
  /** The language that the page declares for it. */
  language: Text,
});
export type Field = v.InferOutput<typeof Field>;

/** A text box of which the page says nothing. */
export const blankField: Field = {
  type: 'text',
  autocomplete: '',
  name: '',
  id: '',
  hints: '',
  label: '',
  placeholder: '',
  before: '',
  after: '',
  around: '',
  wrapper: '',
  heading: '',
  formHints: '',
  form: 0,
  options: [],
  maxLength: 0,
  pattern: '',
  inputMode: '',
  required: false,
  locked: false,
  language: '',
};
