import fc from 'fast-check';
import { expect, it } from 'vitest';
import { redactSecrets } from './redact';

it('blanks a list of recovery codes in any common shape and layout, and nothing around it', () => {
  const shapes = [/^[3-9]\d{3}-\d{4}$/, /^[3-9]\d{3} \d{4}$/, /^[a-f]\d[a-f\d]{3}-[a-f\d]{5}$/, /^[A-Z]\d[A-Z\d]{8}$/];
  const lists = fc
    .constantFrom(...shapes)
    .chain((shape) => fc.array(fc.stringMatching(shape), { minLength: 3, maxLength: 16 }));
  const layouts = fc.constantFrom(
    (codes) => codes.join('\n'),
    (codes) => codes.join(', '),
    (codes) => codes.map((each, at) => `${at + 1}. ${each}`).join('\r\n'),
    (codes) => codes.map((each) => `- \`${each}\``).join('\n'),
  );
  const leads = fc.constantFrom(
    'where do I keep these backup codes from my mail account?',
    'Recovery codes:',
    'mis códigos de recuperación',
  );
  fc.assert(
    fc.property(lists, layouts, leads, (codes, laidOut, lead) => {
      const around = (list) => `${lead}\n${laidOut(list)}\nthanks a lot`;
      expect(redactSecrets(around(codes))).toBe(around(codes.map(() => '[redacted]')));
    }),
    { seed: 5, numRuns: 200 },
  );
});

it.each([
  'Recovery codes protect accounts whenever hardware tokens, passkeys, printouts or phones are lost.',
  'We changed the backup codes page in 2019-2020, 2021-2022, 2023-2024.',
  'The parcels are 4821-9930, 5512-0071, 7730-1182.',
])('leaves alone: %s', (text) => {
  expect(redactSecrets(text)).toBe(text);
});
