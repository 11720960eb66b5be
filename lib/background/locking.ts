import { browser } from 'wxt/browser';
import { idleAfterSeconds } from '../platform/extension';
import { dropInboxKey } from '../protocol/engine/submit';
import type { RouteInput } from '../protocol/routes';
import { isErasing, noteErasure } from '../protocol/settings/erasure';
import { changeSettings, dropKey, heldKey, readSettings } from '../protocol/settings/settings';
import { engine, stopEngine } from './engine';
import { hasJoinedTabs } from './tabs';

export const autoLockAlarm = 'auto-lock';

/** Clears the extension's storage if an erasure is under way. It does so once, so that later settings stay. */
async function clearAfterErasure(): Promise<void> {
  // The lock of `changeSettings`, which would otherwise write back what it had read.
  await navigator.locks.request('settings', async (): Promise<void> => {
    if (!(await isErasing())) return;
    await dropInboxKey();
    await browser.storage.session.clear();
    await browser.storage.local.clear();
  });
}

/**
 * The master key for an engine that is starting. First corrects `hasPassphrase` in the settings to match the key files,
 * since a crash may have left them different.
 */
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

/**
 * Locks if the user has been away long enough. The browser reports only the first idle minute, so an alarm repeats the
 * check.
 */
export async function lockIfAway(): Promise<void> {
  const { hasPassphrase, autoLockMinutes } = await readSettings();
  // Lock even if the settings say that it is locked: an interrupted lock or unlock can leave the engine open.
  if (!hasPassphrase || autoLockMinutes === 0) return;
  if ((await browser.idle.queryState(autoLockMinutes * 60)) !== 'active') await lockNow();
  else if ((await browser.idle.queryState(idleAfterSeconds)) !== 'active')
    await browser.alarms.create(autoLockAlarm, { delayInMinutes: 1 });
}

/** Destroys the keys first. If it is interrupted after that, the next engine to start finishes the erasure. */
export async function eraseEverything(): Promise<undefined> {
  await noteErasure();
  await engine.vault.destroyKeys();
  await stopEngine();
  await clearAfterErasure();
  await engine.work.status();
}
