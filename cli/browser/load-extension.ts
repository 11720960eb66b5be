import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'playwright-core';

export type DevTools = Pick<CDPSession, 'send'>;

const startMs = 30_000;

async function serviceWorkers(devTools: DevTools): Promise<{ targetId: string; url: string }[]> {
  return (await devTools.send('Target.getTargets', { filter: [{ type: 'service_worker' }] })).targetInfos;
}

/** Loads or reloads the extension over DevTools, as branded Chrome ignores `--load-extension`. Waits for its background. */
export async function loadExtension(devTools: DevTools, path: string): Promise<void> {
  const earlier = (await serviceWorkers(devTools)).map(({ targetId }) => targetId);
  const { id } = await devTools.send('Extensions.loadUnpacked', { path });
  for (const deadline = Date.now() + startMs; Date.now() < deadline; await sleep(25)) {
    const workers = await serviceWorkers(devTools);
    if (workers.some(({ targetId, url }) => url.includes(id) && !earlier.includes(targetId))) return;
  }
  throw new Error(`The browser loaded ${path}, but its background did not start.`);
}
