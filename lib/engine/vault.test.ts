import { expect, it } from 'vitest';
import { newProfile } from '../../scripts/node/memory';
import { toBase64 } from '../core/bytes/bytes';
import { randomBytes } from '../core/bytes/key-derivation';
import { engineProxy } from '../protocol/engine/proxy';
import { PassphraseLock } from '../store/lock';
import { Store } from '../store/store';
import { callerOf, openVault } from './vault';

function profile() {
  const { database, slots } = newProfile();
  const background = { held: undefined, told: [] };
  const start = () =>
    openVault({
      lock: new PassphraseLock(slots),
      open: (master) => Store.open(database, slots, master).then(() => ({ work: { status: async () => 'open' } })),
      async heldKey(state) {
        background.told.push(state);
        return background.held;
      },
    }).then((vault) => engineProxy(callerOf(vault)));
  return { background, start };
}

it('opens as soon as the right key is held, though it started with none or a stale one', async () => {
  const { background, start } = profile();
  const { master } = await (await start()).vault.setPassphrase('four sample words here');
  for (const held of [undefined, toBase64(randomBytes(32))]) {
    background.held = held;
    const engine = await start();
    await expect(engine.work.status()).rejects.toThrow('locked');
    background.held = master;
    expect(await engine.work.status()).toBe('open');
  }
});

it('reports an erasure that was cut short, once', async () => {
  const { background, start } = profile();
  await (await start()).vault.destroyKeys();
  await (await start()).work.status();
  await (await start()).work.status();
  expect(background.told.map(({ isErased }) => isErased)).toEqual([false, true, false]);
});

it('answers nothing from the memory once its keys are destroyed', async () => {
  const engine = await profile().start();
  await engine.vault.destroyKeys();
  await expect(engine.work.status()).rejects.toThrow('being erased');
  await engine.vault.destroyKeys();
});
