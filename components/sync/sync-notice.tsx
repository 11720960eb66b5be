import type { JSX } from 'preact';
import type { SyncStatus } from '../../lib/engine/sync-api';
import { dayMs } from '../../lib/memory/recall/calendar';
import { notAllowed } from '../../lib/sync/folder';
import { isPaired } from '../../lib/sync/schedule';
import { openOptions } from '../options/route';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { engine, watching } from '../state/engine';
import { useLive } from '../state/live';

const statusIfPaired = async (): Promise<SyncStatus | undefined> =>
  (await isPaired()) ? engine.syncStatus() : undefined;

/** A laptop is often offline for a while, which is no news. */
export function SyncNotice(): JSX.Element | null {
  const { failure, own } = useLive(undefined, statusIfPaired, watching('sync')).value ?? {};
  if (!failure || (failure !== notAllowed && Date.now() - (own?.syncedAt ?? 0) < dayMs)) return null;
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
