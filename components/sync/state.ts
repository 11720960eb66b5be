import type { SyncStatus } from '../../lib/engine/sync-api';
import { syncWithSettings } from '../../lib/sync/schedule';
import { engine, watching } from '../state/engine';
import { type Live, useLive } from '../state/live';

/** Its `status` is missing while sync is off. */
export function useSync(): Live<undefined, { status?: SyncStatus }> {
  return useLive(undefined, async () => ({ status: await engine.syncStatus() }), watching('sync'));
}

export const syncNow = (): Promise<void> => syncWithSettings(engine, true);
