import { beforeEach, expect, it, vi } from 'vitest';
import { noteErasure } from '../protocol/settings/erasure';
import { keyForEngine, lockIfAway } from './locking';

const fake = vi.hoisted(() => {
  const area = () => {
    const values = new Map();
    return {
      get: async () => Object.fromEntries(values),
      set: async (items) => Object.entries(items).map(([key, value]) => values.set(key, value)),
      remove: async (keys) => [keys].flat().map((key) => values.delete(key)),
      clear: async () => values.clear(),
    };
  };
  return {
    storage: { local: area(), session: area() },
    idle: { queryState: vi.fn() },
    alarms: { create: vi.fn() },
    stopEngine: vi.fn(),
  };
});
vi.mock('wxt/browser', () => ({ browser: fake }));
vi.mock('./engine', () => ({ engine: {}, stopEngine: fake.stopEngine }));
vi.mock('../protocol/engine/submit', () => ({ dropInboxKey: vi.fn() }));
vi.stubGlobal('navigator', { locks: { request: (_, work) => work() } });

const { local, session } = fake.storage;
const awayFor = (minutes) => {
  fake.idle.queryState.mockImplementation(async (seconds) => (seconds <= minutes * 60 ? 'idle' : 'active'));
  return lockIfAway();
};

beforeEach(async () => {
  vi.clearAllMocks();
  await local.set({ settings: { hasPassphrase: true, excluded: ['private.example'] } });
  await session.set({ masterKey: 'secret', formNews: ['a value'] });
});

it('locks after the time away, and drops what was held', async () => {
  await awayFor(14);
  expect(fake.alarms.create).toHaveBeenCalledOnce();
  expect(fake.stopEngine).not.toHaveBeenCalled();
  await awayFor(15);
  expect(fake.stopEngine).toHaveBeenCalledOnce();
  expect(await session.get()).toEqual({});
});

it('ends an engine that is open although no key is held', async () => {
  await session.clear();
  await awayFor(15);
  expect(fake.stopEngine).toHaveBeenCalledOnce();
});

it('drops the key of a passphrase that is gone, and the settings of a memory that was erased', async () => {
  expect(await keyForEngine({ hasPassphrase: false, isErased: false })).toBeUndefined();
  expect(await local.get()).toMatchObject({ settings: { hasPassphrase: false, excluded: ['private.example'] } });
  await noteErasure();
  await keyForEngine({ hasPassphrase: false, isErased: true });
  expect([await local.get(), await session.get()]).toEqual([{}, {}]);
});

it('keeps what the user chose after an erasure, however late the engine finishes it', async () => {
  await noteErasure();
  await keyForEngine({ hasPassphrase: false, isErased: true });
  await local.set({ settings: { agreed: true } });
  await keyForEngine({ hasPassphrase: false, isErased: true });
  expect(await local.get()).toEqual({ settings: { agreed: true } });
});
