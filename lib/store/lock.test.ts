import { Dexie } from 'dexie';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, it } from 'vitest';
import { newProfile } from '../../scripts/node/memory';
import { refuseNewerDatabase } from './database';
import { PassphraseLock } from './lock';
import { Store } from './store';

const passphrase = 'café sample words';

async function filled() {
  const { database, slots } = newProfile();
  await (await Store.open(database, slots)).commit([{ table: 'sources', key: 'a', value: { text: 'words' } }]);
  const read = async (master) => (await (await Store.open(database, slots, master)).read('sources', ['a']))[0]?.text;
  const files = async () =>
    (await Promise.all(slots.map((slot) => slot.read()))).map((bytes) => Buffer.from(bytes).toString('latin1'));
  return { database, slots, lock: new PassphraseLock(slots), read, files };
}

it('leaves no usable key once it is set, and opens by passphrase or recovery key alone', async () => {
  const { lock, read, files } = await filled();
  const secrets = [...(await files())[0].matchAll(/"[kd]":"([\w-]+)"/g)].map(([, secret]) => secret);
  expect(secrets).toHaveLength(3);
  await expect(lock.setPassphrase('short')).rejects.toThrow('at least 8 characters');
  const master = await lock.setPassphrase(passphrase);
  const recoveryKey = await lock.newRecoveryKey(master);
  for (const secret of secrets) expect((await files()).join()).not.toContain(secret);
  await expect(read()).rejects.toThrow('locked');
  await expect(lock.masterBy({ typed: 'wrong words' })).rejects.toThrow('neither the passphrase nor the recovery key');
  await expect(lock.masterBy({ device: passphrase })).rejects.toThrow('did not give the right secret');
  expect(await read(await lock.masterBy({ typed: passphrase.normalize('NFD') }))).toBe('words');
  await lock.setPassphrase('other sample words', master);
  await expect(lock.masterBy({ typed: passphrase })).rejects.toThrow();
  await lock.remove(await lock.masterBy({ typed: ` ${recoveryKey.toLowerCase().replaceAll('-', ' ')}` }));
  expect(await read()).toBe('words');
});

it.each([0, 1])('opens with the old state or the new after a crash while slot %i was written', async (torn) => {
  const { slots, read, files } = await filled();
  const crashing = slots.map((slot, at) => ({
    read: slot.read,
    write: (bytes) =>
      at === torn ? slot.write(bytes.slice(0, 500)).then(() => Promise.reject(new Error('Crash'))) : slot.write(bytes),
  }));
  await expect(new PassphraseLock(crashing).setPassphrase(passphrase)).rejects.toThrow('Crash');
  expect(await read(torn === 0 ? undefined : await new PassphraseLock(slots).masterBy({ typed: passphrase }))).toBe(
    'words',
  );
  expect(new Set(await files()).size).toBe(1);
});

it('starts empty and with new keys once the keys are destroyed', async () => {
  const { database, lock, read } = await filled();
  const row = await database.sources.get('a');
  await lock.destroyKeys();
  expect(await read()).toBeUndefined();
  expect(await database.sources.count()).toBe(0);
  await database.sources.put(row, 'a');
  expect(await read()).toBeUndefined();
});

it('refuses a database from a newer version', async () => {
  const indexedDB = new IDBFactory();
  for (const version of [1, 2, 3]) {
    await refuseNewerDatabase(indexedDB);
    const database = new Dexie('throughline', { indexedDB, IDBKeyRange });
    database.version(version).stores({ sources: '' });
    (await database.open()).close();
  }
  await expect(refuseNewerDatabase(indexedDB)).rejects.toThrow('saved by a newer Throughline');
});
