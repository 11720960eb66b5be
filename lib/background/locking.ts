import { browser } from 'wxt/browser';
import { idleAfterSeconds } from '../platform/extension';
import { changeSettings, dropKey, heldKey, readSettings } from '../privacy/settings';
import type { Input } from '../protocol/routes';
import { engine, stopEngine } from './engine';
import { withheldPrefix } from './withheld-turns';

export const autoLockAlarm = 'auto-lock';

async function clearSettings(): Promise<void> {
  await Promise.all([browser.storage.local.clear(), browser.storage.session.clear()]);
}

/** The key files have the last word, so that a crash while they change cannot part the settings from them. */
export async function keyForEngine({ hasPassphrase, isErased }: Input<'heldKey'>): Promise<string | undefined> {
  if (isErased) await clearSettings();
  if ((await readSettings()).hasPassphrase !== hasPassphrase)
    await changeSettings((settings) => ({ ...settings, hasPassphrase }));
  if (!hasPassphrase) await dropKey();
  return heldKey();
}

/** Ending the engine takes its keys and its index out of memory. */
export async function lockNow(): Promise<undefined> {
  if (!(await readSettings()).hasPassphrase) return;
  // What was said during a pause must stay out after unlocking too.
  const keys = Object.keys(await browser.storage.session.get()).filter(
    (key) => key !== 'joined' && !key.startsWith(withheldPrefix),
  );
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

export async function eraseEverything(): Promise<undefined> {
  await engine.destroyKeys();
  await clearSettings();
  await stopEngine();
  await engine.status();
}
