import { watchEngine } from '../../lib/engine/client';
import type { SyncStatus } from '../../lib/engine/sync-api';
import { syncWithSettings } from '../../lib/sync/schedule';
import { engine } from '../state/engine';
import { type Live, useLive } from '../state/live';

const watchSync = (listener: () => void): (() => void) => watchEngine((event) => event === 'sync' && listener());

/** Its `status` is missing while sync is off. */
export function useSync(): Live<undefined, { status?: SyncStatus }> {
  return useLive(undefined, async () => ({ status: await engine.syncStatus() }), watchSync);
}

export const syncNow = (): Promise<void> => syncWithSettings(engine, true);
