import { browser } from 'wxt/browser';
import { idleAfterSeconds } from '../platform/extension';
import { readSettings } from '../protocol/settings/settings';
import { engine } from './engine';

const isAway = async (): Promise<boolean> => (await browser.idle.queryState(idleAfterSeconds)) !== 'active';

/** Asks before each small step whether the user is still away. That also keeps the service worker alive. */
export async function metaboliseWhileIdle(): Promise<void> {
  const { agreed, halted } = await readSettings();
  if (!agreed || halted === 'locked') return;
  await navigator.locks.request('metabolism', { ifAvailable: true }, async (lock): Promise<void> => {
    while (lock && (await isAway()) && (await engine.storage.shortenNext()));
  });
}
