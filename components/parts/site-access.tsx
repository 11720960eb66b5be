import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { askForSiteAccess, lacksSiteAccess } from '../../lib/platform/extension';
import { useLive } from '../state/live';
import { Button } from './button';
import { Notice } from './messages';

function watchPermissions(listener: () => void): () => void {
  const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
  for (const event of events) event.addListener(listener);
  return () => {
    for (const event of events) event.removeListener(listener);
  };
}

export function SiteAccess(): JSX.Element | undefined {
  if (!useLive(undefined, lacksSiteAccess, watchPermissions).value) return undefined;
  const allow = (
    <Button look="outlined" onPress={askForSiteAccess}>
      Allow
    </Button>
  );
  return (
    <Notice warning action={allow}>
      Firefox keeps Throughline out of websites, so it cannot remember, insert or fill there.
    </Notice>
  );
}
