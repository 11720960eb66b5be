import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { Bucket, newSecret, pairingCodeOf, pairingIn } from './pairing';

const bucket = { address: 'https://s3.example.com/memory', region: '', keyId: 'ID', key: 'k/é+y' };

it('reads a code however it was wrapped or quoted', () => {
  const mangle = fc.constantFrom(
    (code) => `“${code}”\r\n`,
    (code) => code.replace(/.{30}/g, '$&\n> '),
    (code) => `\ufeff ${code.replaceAll('-', '–')}.`,
  );
  fc.assert(
    fc.property(fc.option(fc.stringMatching(/^[!-~]{1,60}$/), { nil: undefined }), mangle, (key, mangled) => {
      const pairing = { secret: newSecret(), bucket: key && { ...bucket, key } };
      expect(pairingIn(mangled(pairingCodeOf(pairing)))).toEqual(pairing);
    }),
    { seed: 1 },
  );
});

it('names what is wrong with any other text', () => {
  const code = pairingCodeOf({ secret: btoa('s'.repeat(32)), bucket });
  const slip = fc.nat(code.length - 1).map((at) => code.slice(0, at) + code.slice(at + 1));
  fc.assert(
    fc.property(fc.oneof(fc.string(), slip), (typed) => {
      expect(() => pairingIn(typed)).toThrow(/not a pairing code|incomplete/);
    }),
    { seed: 1 },
  );
  expect(() => pairingIn(code.replace('TL1', 'TL2'))).toThrow('newer Throughline');
});

it('takes a bucket’s address as people paste it, or says why not', () => {
  const parsed = (address) => v.parse(Bucket, { ...bucket, address }, { abortEarly: true }).address;
  expect(parsed(' s3.example.com/memory/ ')).toBe(bucket.address);
  expect(() => parsed('s3://memory')).toThrow('must begin with https://');
  expect(() => parsed('https://s3.example.com/memory/inner')).toThrow('must end with');
});
