import { browser } from 'wxt/browser';
import { patchedSites } from '../../core/patch-lists';
import { changeSettings, readSettings, siteListsOf } from '../settings/settings';
import type { Engine, SharedSites } from './types';

export const syncAlarm = 'sync';
const everyMinutes = 5;

/** Its presence says that the memory is paired, without waking the engine. */
type Stored = { sharedSites?: SharedSites };

async function lastShared(): Promise<SharedSites | undefined> {
  return (await browser.storage.local.get<Stored>('sharedSites')).sharedSites;
}

export const isPaired = async (): Promise<boolean> => (await lastShared()) !== undefined;

/** One round, with the lists of sites, which the engine cannot reach. It keeps the alarm set for as long as the memory is paired. */
export async function syncWithSettings(engine: Engine, isAsked: boolean): Promise<void> {
  const last = await lastShared();
  const settings = await readSettings();
  if (settings.halted === 'locked' || !(last || isAsked)) return;
  if (!(await browser.alarms.get(syncAlarm))) await browser.alarms.create(syncAlarm, { periodInMinutes: everyMinutes });
  const sent = siteListsOf(settings);
  if (!last) await browser.storage.local.set<Stored>({ sharedSites: { device: '', lists: sent } });
  const shared = await engine.sync.round({ last, now: sent }, isAsked);
  if (!shared) {
    await Promise.all([browser.storage.local.remove('sharedSites'), browser.alarms.clear(syncAlarm)]);
    return;
  }
  if (JSON.stringify(patchedSites(sent, sent, shared.lists)) !== JSON.stringify(sent))
    await changeSettings((stored) => ({ ...stored, ...patchedSites(siteListsOf(stored), sent, shared.lists) }));
  await browser.storage.local.set<Stored>({ sharedSites: shared });
}
