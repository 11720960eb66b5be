import * as v from 'valibot';
import { expect, it } from 'vitest';
import { blankField } from '../../core/forms/field';
import { SentForm } from '../../protocol/forms';
import { countAsForm, mayBeSecret } from './purpose';

const field = (more) => ({ ...blankField, ...more });

it.each([
  [{ type: 'password' }, true],
  [{ autocomplete: 'billing cc-number' }, true],
  [{ label: 'Enter the code' }, true],
  [{ label: 'Number', heading: 'Card' }, true],
  [{ name: 'cvc' }, true],
  [{ label: 'ZIP code' }, false],
  [{ label: 'T-shirt size' }, false],
])('leaves %o unread: %s', (given, isSecret) => {
  expect(mayBeSecret(field(given))).toBe(isSecret);
});

it.each([
  [[{ placeholder: 'Search' }], false],
  [[{ type: 'textarea', placeholder: 'Message' }, { type: 'search' }], false],
  [[{ label: 'Username' }, { type: 'password' }], false],
  [[{ type: 'email' }], true],
  [[{ label: 'Subject' }, { type: 'textarea', label: 'Message' }], true],
])('takes %o for a form: %s', (fields, isForm) => {
  expect(countAsForm(fields.map(field))).toBe(isForm);
});

it('refuses a sent form that is lopsided or too large', () => {
  const accepts = (count, values) => v.is(SentForm, { fields: Array(count).fill(blankField), values });
  expect(accepts(1, ['a'])).toBe(true);
  expect(accepts(2, ['a'])).toBe(false);
  expect(accepts(1, ['a'.repeat(20_001)])).toBe(false);
  expect(accepts(60, Array(60).fill('a'.repeat(20_000)))).toBe(false);
});
