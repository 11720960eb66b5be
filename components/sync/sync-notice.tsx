import type { JSX } from 'preact';
import { dayMs } from '../../lib/core/calendar';
import { folderNotAllowed } from '../../lib/core/pairing';
import { isPaired } from '../../lib/protocol/engine/sync-schedule';
import type { SyncStatus } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { engine, watching } from '../state/engine';
import { useLive } from '../state/live';
import { openOptions } from '../state/options-route';

const statusIfPaired = async (): Promise<SyncStatus | undefined> =>
  (await isPaired()) ? engine.sync.status() : undefined;

/**
 * Warns that sync is failing: at once for a lost permission, otherwise after a day, since laptops are often offline.
 */
export function SyncNotice(): JSX.Element | null {
  const { failure, own } = useLive(undefined, statusIfPaired, watching('sync')).value ?? {};
  if (!failure || (failure !== folderNotAllowed && Date.now() - (own?.syncedAt ?? 0) < dayMs)) return null;
  const open = (
    <Button look="outlined" onPress={() => openOptions('sync')}>
      Open
    </Button>
  );
  return (
    <Notice warning action={open}>
      Sync is held up. {failure}
    </Notice>
  );
}
