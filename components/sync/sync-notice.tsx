import type { JSX } from 'preact';
import { dayMs } from '../../lib/memory/recall/calendar';
import { notAllowed } from '../../lib/sync/folder';
import { openOptions } from '../options/route';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { useSync } from './state';

/** A laptop is often offline for a while, which is no news. */
export function SyncNotice(): JSX.Element | null {
  const { failure, own } = useSync().value?.status ?? {};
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
