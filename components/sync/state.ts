import { syncWithSettings } from '../../lib/protocol/engine/sync-schedule';
import type { SyncStatus } from '../../lib/protocol/engine/types';
import { engine, watching } from '../state/engine';
import { type Live, useLive } from '../state/live';

/** Its `status` is missing while sync is off. */
export function useSync(): Live<undefined, { status?: SyncStatus }> {
  return useLive(undefined, async () => ({ status: await engine.sync.status() }), watching('sync'));
}

export const syncNow = (): Promise<void> => syncWithSettings(engine, true);
