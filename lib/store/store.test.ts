import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newProfile } from '../../scripts/node/memory';
import { pack, unpack } from './pack';
import { Store } from './store';

async function storeWithRow() {
  const { database, slots } = newProfile();
  const store = await Store.open(database, slots);
  await store.commit([{ table: 'sources', key: 'a', value: { text: 'plain words' } }]);
  return { database, slots, store, row: await database.sources.get('a') };
}

it('seals a value under a fresh nonce each time', async () => {
  const { database, store, row } = await storeWithRow();
  expect(Buffer.from(row).includes('plain words')).toBe(false);
  await store.commit([{ table: 'sources', key: 'a', value: { text: 'plain words' } }]);
  expect(await database.sources.get('a')).not.toEqual(row);
  expect(await store.read('sources', ['a'])).toEqual([{ text: 'plain words' }]);
});

it('opens no envelope with any byte altered, or in another row or table', async () => {
  const { database, store, row } = await storeWithRow();
  await Promise.all([database.sources.put(row, 'b'), database.tombstones.put(row, 'a')]);
  expect([await store.read('sources', ['b']), await store.read('tombstones', ['a'])]).toEqual([
    [undefined],
    [undefined],
  ]);
  for (const at of row.keys()) {
    await database.sources.put(row.with(at, row[at] ^ 1), 'a');
    expect(await store.read('sources', ['a'])).toEqual([undefined]);
  }
});

it.each([0, 1])('mends key slot %i from the other', async (index) => {
  const { database, slots } = await storeWithRow();
  const intact = await slots[index].read();
  await slots[index].write(intact.with(99, intact[99] ^ 1));
  expect(await (await Store.open(database, slots)).read('sources', ['a'])).toEqual([{ text: 'plain words' }]);
  expect(await slots[index].read()).toEqual(intact);
});

it('makes no new key over a memory whose keys are lost', async () => {
  const { database, slots } = await storeWithRow();
  for (const slot of slots) await slot.write(Uint8Array.of(1));
  await expect(Store.open(database, slots)).rejects.toThrow(/key .* missing or damaged/);
  expect(await slots[0].read()).toEqual(Uint8Array.of(1));
});

it('gives the same source another row id in another profile', async () => {
  const [one, other] = [await storeWithRow(), await storeWithRow()];
  expect(await one.store.rowId('digest')).not.toBe(await other.store.rowId('digest'));
});

it('unpacks what it packed', () => {
  const value = fc.record({
    text: fc.string({ unit: 'binary' }),
    bytes: fc.int8Array(),
    words: fc.uint16Array(),
    floats: fc.float32Array({ noNaN: true }),
  });
  fc.assert(
    fc.property(value, (given) => {
      expect(unpack(pack(given))).toEqual(given);
    }),
    { seed: 1 },
  );
});
