import { browser } from 'wxt/browser';
import { type SiteVerdict, siteVerdict } from '../../lib/privacy/site-rules';
import { send } from '../../lib/protocol/send';
import { useLive } from './live';
import { settings } from './settings';

/** The tab beside this panel. */
export async function activeTabId(): Promise<number> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) throw new Error('No tab is open in this window.');
  return tab.id;
}

/** The page in that tab, unless the site rules or a pause keep Throughline away from it. */
export async function pageInView(): Promise<{ url: string; title: string } | undefined> {
  const tabId = await activeTabId();
  const { url = '', title = '' } = await browser.tabs.get(tabId);
  if (siteVerdict(url, settings.value).status !== 'captured') return undefined;
  // Only the page can tell that it is a sign-in form or a temporary chat.
  return (await send('tabStatus', { tabId })).status === 'captured' ? { url, title } : undefined;
}

export function watchTabs(listener: () => void): () => void {
  const onUpdated = (_id: number, _change: unknown, tab: { active: boolean }): void => {
    if (tab.active) listener();
  };
  browser.tabs.onActivated.addListener(listener);
  browser.tabs.onUpdated.addListener(onUpdated);
  return () => {
    browser.tabs.onActivated.removeListener(listener);
    browser.tabs.onUpdated.removeListener(onUpdated);
  };
}

export function useTabVerdict(): SiteVerdict | undefined {
  return useLive(settings.value, async () => send('tabStatus', { tabId: await activeTabId() }), watchTabs).value;
}
