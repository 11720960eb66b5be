import { browser } from 'wxt/browser';
import { patchedSites } from '../../core/patch-lists';
import { browserSetting } from '../../platform/browser-setting';
import { changeSettings, readSettings, siteListsOf } from '../settings/settings';
import type { Engine, SharedSites } from './types';

export const syncAlarm = 'sync';
const everyMinutes = 5;

/** Its presence says that the memory is paired, without waking the engine. */
const sharedSites = browserSetting<SharedSites | undefined>('local', 'sharedSites', undefined);

export const isPaired = async (): Promise<boolean> => (await sharedSites.read()) !== undefined;

/**
 * Runs one round of sync, and exchanges the site lists of the settings, which the engine cannot read itself. Keeps the
 * sync alarm set while this device is paired. `isAsked`: the user started it.
 */
export async function syncWithSettings(engine: Engine, isAsked: boolean): Promise<void> {
  const last = await sharedSites.read();
  const settings = await readSettings();
  if (settings.halted === 'locked' || !(last || isAsked)) return;
  if (!(await browser.alarms.get(syncAlarm))) await browser.alarms.create(syncAlarm, { periodInMinutes: everyMinutes });
  const sent = siteListsOf(settings);
  if (!last) await sharedSites.write({ device: '', lists: sent });
  const shared = await engine.sync.round({ last, now: sent }, isAsked);
  if (!shared) {
    await Promise.all([sharedSites.remove(), browser.alarms.clear(syncAlarm)]);
    return;
  }
  if (JSON.stringify(patchedSites(sent, sent, shared.lists)) !== JSON.stringify(sent))
    await changeSettings((stored) => ({ ...stored, ...patchedSites(siteListsOf(stored), sent, shared.lists) }));
  await sharedSites.write(shared);
}
