import { mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { newSecret } from '../../lib/core/pairing';
import { SyncFiles } from '../../lib/memory/sync/files';
import { Sync } from '../../lib/memory/sync/sync';
import { newProfile, openMemory, storedIn } from '../../scripts/node/memory';
import { embedAll, today, wordModels } from './memory';

/** A storage in this process. `fail` is asked before each call, and may throw. */
export function testPlace() {
  const place = {
    files: new Map(),
    written: 0,
    fail: (_call, _name?) => undefined,
    async list(prefix) {
      place.fail('list');
      return new Map(
        [...place.files].filter(([name]) => name.startsWith(prefix)).map(([name, { length }]) => [name, length]),
      );
    },
    async read(name) {
      place.fail('read', name);
      return place.files.get(name);
    },
    async write(name, bytes) {
      place.fail('write', name);
      place.written += bytes.length;
      place.files.set(name, bytes);
      place.fail('written', name);
    },
    async remove(name) {
      place.fail('remove', name);
      place.files.delete(name);
    },
  };
  return place;
}

/** A folder on each device. `carry` is the program that syncs them, and brings one the latest of each file, or of some. */
export function mirroredPlaces(count) {
  const latest = new Map();
  const places = Array.from({ length: count }, () => {
    const place = testPlace();
    const { write, remove } = place;
    const noting = (change) => async (name, bytes?) => {
      const before = place.files.get(name);
      await change(name, bytes).finally(() => place.files.get(name) !== before && latest.set(name, bytes));
    };
    return Object.assign(place, { write: noting(write), remove: noting(remove) });
  });
  function carry({ files }, shareOf = (_at) => 1) {
    for (const [at, [name, bytes]] of [...latest].entries()) {
      if (shareOf(at) === 0 || files.get(name) === bytes) continue;
      if (bytes) files.set(name, shareOf(at) < 1 ? bytes.subarray(0, bytes.length * shareOf(at)) : bytes);
      else files.delete(name);
    }
  }
  const lose = (at) => latest.set([...latest.keys()][at % latest.size], undefined);
  return { places, carry, lose };
}

const asBrowserError = (error) =>
  Promise.reject(error.code === 'ENOENT' ? new DOMException(error.message, 'NotFoundError') : error);

/** A real folder, behind as much of the browser's interface as sync uses. */
export async function testFolder() {
  const path = await mkdtemp(join(tmpdir(), 'throughline-sync-'));
  onTestFinished(() => rm(path, { recursive: true, force: true }));
  const file = (name) => ({
    kind: 'file',
    name,
    getFile: async () => new File([await readFile(join(path, name)).catch(asBrowserError)], name),
    createWritable: async () => ({
      write: (bytes) => writeFile(join(path, `${name}.crswap`), bytes).catch(asBrowserError),
      close: () => rename(join(path, `${name}.crswap`), join(path, name)),
    }),
  });
  const handle = {
    async *values() {
      yield* (await readdir(path).catch(asBrowserError)).map(file);
    },
    getFileHandle: async (name) => file(name),
    removeEntry: (name) => rm(join(path, name)).catch(asBrowserError),
  };
  return { path, handle };
}

export const roundOptions = { willEmbed: true, isAsked: false, onStep() {}, onTaken() {} };

/** `time.now` is the true time, which this device misreads by `skew`. */
export async function testDevice(
  place,
  { name = 'Laptop', skew = 0, time = { now: today }, profile = newProfile() } = {},
) {
  const now = () => time.now + skew;
  const models = wordModels();
  const device = {
    now,
    models,
    profile,
    memory: await openMemory(profile, models, now),
    sync: undefined,
    async pair(secret = undefined) {
      const pairing = { name, isJoining: secret !== undefined, secret: secret ?? newSecret() };
      device.sync = await Sync.pair(device.memory, () => place, pairing);
      return pairing.secret;
    },
    async restart() {
      device.memory = await openMemory(profile, models, now);
      device.sync = await Sync.open(device.memory, () => place);
    },
    async round() {
      await embedAll(device.memory);
      return device.sync.round(roundOptions);
    },
    /** The first commit that `isFatal` fails, like all after it. Then the device restarts. */
    async dieInRound(isFatal) {
      await embedAll(device.memory);
      const { store } = device.memory;
      const commit = store.commit.bind(store);
      let isDead = false;
      store.commit = async (writes) => {
        isDead ||= writes.length > 0 && isFatal(writes);
        if (isDead) throw new Error('Dead.');
        await commit(writes);
      };
      await device.sync.round(roundOptions).catch((error) => expect(error.message).toBe('Dead.'));
      await device.restart();
    },
    sources: () => storedIn(device.memory),
    texts: async () => (await device.sources()).flatMap(({ turns }) => turns.map(({ text }) => text)).sort(),
    idOf: async (text) =>
      (await device.sources()).find(({ turns }) => turns.some((turn) => turn.text.includes(text))).id,
  };
  return device;
}

export async function settle(devices, rounds = 2) {
  for (let round = 0; round < rounds; round++) for (const device of devices) await device.round();
}

export async function pairedDevices(place, options) {
  const devices = await Promise.all(options.map((each) => testDevice(place, each)));
  let secret: string | undefined;
  for (const device of devices) {
    secret = await device.pair(secret);
    await device.round();
  }
  return devices;
}

/** All that someone with the code could read in the storage. */
export async function readable(place, { sync }) {
  const files = await SyncFiles.open(place, sync.state.secret);
  const sizes = await files.list();
  const heads = await Promise.all((await files.devicesIn(sizes.keys())).map((device) => files.readHead(device, sizes)));
  const parts = heads.flatMap(({ device, parts }) => parts.map((part) => files.readPart(device, part, sizes)));
  expect(sizes.size).toBe(heads.length + parts.length);
  return JSON.stringify(await Promise.all(parts));
}
