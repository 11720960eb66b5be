import { browser } from 'wxt/browser';
import type { EngineApi } from '../engine/api';
import { engineClient } from '../engine/client';
import { submitCapture } from '../engine/submit';
import type { Capture } from '../memory/capture';
import { isQuotaError } from '../memory/store/database';
import { readSettings, setDiskFull } from '../privacy/settings';
import { syncAlarm, syncWithSettings } from '../sync/schedule';

const upkeepEveryMinutes = 6 * 60;

/** Makes sure that the offscreen document, which hosts the engine, exists. */
export async function startEngine(): Promise<undefined> {
  // Creating a second document throws, so callers take turns.
  await navigator.locks.request('offscreen-document', async (): Promise<void> => {
    const open = await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] });
    if (open.length) return;
    await browser.offscreen.createDocument({
      url: '/offscreen.html',
      reasons: ['WORKERS'],
      justification: 'Runs the workers that store and search the memory on this device.',
    });
  });
}

export async function stopEngine(): Promise<void> {
  await navigator.locks.request('offscreen-document', async (): Promise<void> => {
    if ((await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] })).length > 0)
      await browser.offscreen.closeDocument();
  });
}

export const engine: EngineApi = engineClient(startEngine);

/** Resolves once the capture is safe on disk, to the digest of its source. */
export async function remember(capture: Capture): Promise<string> {
  if ((await readSettings()).halted === 'locked') throw new Error('Your memory is locked.');
  return submitCapture(capture, startEngine).catch(async (error): Promise<never> => {
    if (!isQuotaError(error)) throw error;
    await setDiskFull(true);
    throw new Error('The disk is full.');
  });
}

/** Sync comes first, since another device may have used what looks past its time here. The engine does the rest of its upkeep whenever it starts. */
export async function wakeForUpkeep(alarm?: { name: string }): Promise<void> {
  await syncWithSettings(engine, false);
  if (alarm?.name === syncAlarm) return;
  const { agreed, halted } = await readSettings();
  if (agreed && halted !== 'locked') await engine.expire();
}

export async function scheduleUpkeep(): Promise<void> {
  // Creating the alarm again would put it off again.
  if (!(await browser.alarms.get('upkeep')))
    await browser.alarms.create('upkeep', { periodInMinutes: upkeepEveryMinutes });
}
