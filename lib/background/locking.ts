import { browser } from 'wxt/browser';
import { idleAfterSeconds } from '../platform/extension';
import { dropInboxKey } from '../protocol/engine/submit';
import type { RouteInput } from '../protocol/routes';
import { isErasing, noteErasure } from '../protocol/settings/erasure';
import { changeSettings, dropKey, heldKey, readSettings } from '../protocol/settings/settings';
import { engine, stopEngine } from './engine';
import { hasJoinedTabs } from './tabs';

export const autoLockAlarm = 'auto-lock';

/** Acts once for each erasure, so that what the user chooses or saves afterwards stays. */
async function clearAfterErasure(): Promise<void> {
  // The lock of `changeSettings`, which would otherwise write back what it had read.
  await navigator.locks.request('settings', async (): Promise<void> => {
    if (!(await isErasing())) return;
    await dropInboxKey();
    await browser.storage.session.clear();
    await browser.storage.local.clear();
  });
}

/** The key files have the last word, so that a crash while they change cannot part the settings from them. */
export async function keyForEngine({ hasPassphrase, isErased }: RouteInput<'heldKey'>): Promise<string | undefined> {
  if (isErased) await clearAfterErasure();
  if ((await readSettings()).hasPassphrase !== hasPassphrase)
    await changeSettings((settings) => ({ ...settings, hasPassphrase }));
  if (!hasPassphrase) await dropKey();
  return heldKey();
}

/** Ending the engine takes its keys and its index out of memory. */
export async function lockNow(): Promise<undefined> {
  if (!(await readSettings()).hasPassphrase) return;
  const keys = Object.keys(await browser.storage.session.get()).filter((key) => key !== hasJoinedTabs.name);
  await browser.storage.session.remove(keys);
  await stopEngine();
}

/** Call when the user leaves, and at its alarm. The browser reports the first idle minute, and the alarm waits out the rest. */
export async function lockIfAway(): Promise<void> {
  const { hasPassphrase, autoLockMinutes } = await readSettings();
  // Also when it seems locked: an unlocking or a locking that was cut short leaves the engine open.
  if (!hasPassphrase || autoLockMinutes === 0) return;
  if ((await browser.idle.queryState(autoLockMinutes * 60)) !== 'active') await lockNow();
  else if ((await browser.idle.queryState(idleAfterSeconds)) !== 'active')
    await browser.alarms.create(autoLockAlarm, { delayInMinutes: 1 });
}

/** Once the keys are destroyed, any new engine finishes the rest. */
export async function eraseEverything(): Promise<undefined> {
  await noteErasure();
  await engine.vault.destroyKeys();
  await stopEngine();
  await clearAfterErasure();
  await engine.work.status();
}
