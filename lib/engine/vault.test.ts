import { expect, it } from 'vitest';
import { newProfile } from '../../scripts/node/memory';
import { Lock } from '../memory/store/lock';
import { randomBytes, toBase64 } from '../memory/store/secrets';
import { Store } from '../memory/store/store';
import { openVault } from './vault';

function profile() {
  const { database, slots } = newProfile();
  const background = { held: undefined, told: [] };
  const start = () =>
    openVault({
      lock: new Lock(slots),
      open: (master) => Store.open(database, slots, master).then(() => ({ status: async () => 'open' })),
      async heldKey(state) {
        background.told.push(state);
        return background.held;
      },
    });
  return { background, start };
}

it('opens as soon as the right key is held, though it started with none or a stale one', async () => {
  const { background, start } = profile();
  const { master } = await (await start()).setPassphrase('four sample words here');
  for (const held of [undefined, toBase64(randomBytes(32))]) {
    background.held = held;
    const engine = await start();
    await expect(engine.status()).rejects.toThrow('locked');
    background.held = master;
    expect(await engine.status()).toBe('open');
  }
});

it('reports an erasure that was cut short, once', async () => {
  const { background, start } = profile();
  await (await start()).destroyKeys();
  await (await start()).status();
  await (await start()).status();
  expect(background.told.map(({ isErased }) => isErased)).toEqual([false, true, false]);
});

it('answers nothing from the memory once its keys are destroyed', async () => {
  const engine = await profile().start();
  await engine.destroyKeys();
  await expect(engine.status()).rejects.toThrow('being erased');
  await engine.destroyKeys();
});
