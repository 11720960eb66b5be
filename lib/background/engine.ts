import { browser } from 'wxt/browser';
import type { Capture } from '../core/capture';
import { untilReleased, writerLock } from '../platform/channels';
import { closeEnginePage, hasEnginePage, openEnginePage } from '../platform/extension';
import { engineClient } from '../protocol/engine/client';
import { submitCapture } from '../protocol/engine/submit';
import { syncWithSettings } from '../protocol/engine/sync-schedule';
import type { Engine } from '../protocol/engine/types';
import { readSettings, setDiskFull } from '../protocol/settings/settings';
import { isQuotaError } from '../store/database';

export const upkeepAlarm = 'upkeep';
const upkeepEveryMinutes = 6 * 60;

/** Makes sure that the page which hosts the engine exists. */
export async function startEngine(): Promise<undefined> {
  // Creating a second one throws, so calls are serialised.
  await navigator.locks.request('engine-page', async () => (await hasEnginePage()) || openEnginePage());
}

/** Resolves once the worker is dead. It outlives its page for a moment, and would go on answering. */
export async function stopEngine(): Promise<void> {
  await navigator.locks.request('engine-page', async (): Promise<void> => {
    if (await hasEnginePage()) await closeEnginePage();
    await untilReleased(writerLock);
  });
}

export const engine: Engine = engineClient(startEngine);

/** Resolves once the capture is safe on disk, to the digest of its source. The inbox takes it while the memory is locked too. */
export async function remember(capture: Capture): Promise<string> {
  return submitCapture(capture, startEngine).catch(async (error): Promise<never> => {
    if (!isQuotaError(error)) throw error;
    await setDiskFull(true);
    throw new Error('The disk is full.');
  });
}

/**
 * Syncs, and then applies time limits. In that order, because another device may have used a source that looks expired
 * here.
 */
export async function wakeForUpkeep(): Promise<void> {
  await syncWithSettings(engine, false);
  const { agreed, halted } = await readSettings();
  if (agreed && halted !== 'locked') await engine.limits.expire();
}

export async function scheduleUpkeep(): Promise<void> {
  // Creating the alarm again would restart its period.
  if (!(await browser.alarms.get(upkeepAlarm)))
    await browser.alarms.create(upkeepAlarm, { periodInMinutes: upkeepEveryMinutes });
}
