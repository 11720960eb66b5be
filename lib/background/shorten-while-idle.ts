import { browser } from 'wxt/browser';
import { idleAfterSeconds } from '../platform/extension';
import { readSettings } from '../protocol/settings/settings';
import { engine } from './engine';

const isAway = async (): Promise<boolean> => (await browser.idle.queryState(idleAfterSeconds)) !== 'active';

/**
 * Shortens sources one at a time for as long as the user is away. Each check for that also keeps the service worker
 * alive.
 */
export async function shortenWhileIdle(): Promise<void> {
  const { agreed, halted } = await readSettings();
  if (!agreed || halted === 'locked') return;
  await navigator.locks.request('metabolism', { ifAvailable: true }, async (lock): Promise<void> => {
    while (lock && (await isAway()) && (await engine.storage.shortenNext()));
  });
}
