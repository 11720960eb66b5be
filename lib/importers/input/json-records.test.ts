import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonRecords } from './json-records';

const seeded = { seed: 1, numRuns: 200 };
const awkward = fc.string({ unit: fc.constantFrom('"', '\\', '{', '}', '[', ']', ',', '\n', 'é', '😀', 'a') });
const records = fc.array(fc.record({ text: awkward, conversations: fc.jsonValue({ maxDepth: 3 }) }), { maxLength: 5 });
const chunkSize = fc.integer({ min: 1, max: 40 });
const plain = (value) => JSON.parse(JSON.stringify(value));

async function recordsOf(text, size, found = []) {
  async function* chunks() {
    for (let at = 0; at < text.length; at += size) yield* [text.slice(at, at + size), ''];
  }
  for await (const record of jsonRecords(chunks())) found.push(record.value ?? record.problem);
  return found;
}

it('finds what JSON.parse finds, in an array or a wrapper, however the text is chunked', async () => {
  await fc.assert(
    fc.asyncProperty(records, chunkSize, fc.boolean(), async (list, size, isWrapped) => {
      const whole = isWrapped ? { before: [{ a: 1 }], conversations: list, after: [{ b: {} }] } : list;
      expect(await recordsOf(JSON.stringify(whole, null, size % 2), size)).toEqual(plain(list));
    }),
    seeded,
  );
});

it('keeps the whole records before a cut, and reports the cut', async () => {
  await fc.assert(
    fc.asyncProperty(records, chunkSize, fc.nat(), async (list, size, place) => {
      const text = JSON.stringify(list);
      const cut = 1 + (place % (text.length - 1));
      const found = [];
      await expect(recordsOf(text.slice(0, cut), size, found)).rejects.toThrow('cut off');
      expect(found).toEqual(plain(list).filter((_, at) => JSON.stringify(list.slice(0, at + 1)).length - 1 <= cut));
    }),
    seeded,
  );
});

it('goes on after a record with a syntax error', async () => {
  expect(await recordsOf('[{"a":1},{"b":NaN},{"c":3}]', 4)).toEqual([
    { a: 1 },
    expect.stringMatching('valid'),
    { c: 3 },
  ]);
});

it('reads one object, and one object a line', async () => {
  expect(await recordsOf('{"a":[{"b":1}]}\n{"c":2}', 3)).toEqual([{ a: [{ b: 1 }] }, { c: 2 }]);
});

it('drops a record that is over the limit, and keeps the next', async () => {
  const filler = 'x'.repeat(1e6);
  async function* chunks() {
    yield '[{"a":"';
    for (let count = 0; count < 129; count++) yield filler;
    yield '"},{"b":1}]';
  }
  const found = [];
  for await (const record of jsonRecords(chunks())) found.push(record);
  expect(found).toEqual([{ problem: expect.stringMatching('128 MB') }, { value: { b: 1 } }]);
});
