import { browser } from 'wxt/browser';
import type { Holding } from '../../lib/core/source';
import type { KeptPage, PageInView } from '../../lib/protocol/engine/types';
import { send } from '../../lib/protocol/send';
import { watchOutcomes } from '../../lib/protocol/session/tab-outcomes';
import type { TabStatus } from '../../lib/protocol/tab-outcome';
import { isChatAt } from '../../lib/sites/conversation';
import { siteVerdict } from '../../lib/sites/site-rules';
import { engine, watchSources } from './engine';
import { useLive } from './live';
import { settings } from './settings';

/** The tab beside this panel. */
export async function activeTabId(): Promise<number> {
  const [tab] = await browser.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) throw new Error('No tab is open in this window.');
  return tab.id;
}

/** The page in that tab, unless the site rules or a pause keep Throughline away from it. */
export async function pageInView(): Promise<PageInView | undefined> {
  const tabId = await activeTabId();
  const { url = '', title = '' } = await browser.tabs.get(tabId);
  if (siteVerdict(url, settings.value).status !== 'captured') return undefined;
  // Only the page can tell that it is a sign-in form or a temporary chat.
  const { status, digest } = await send('tabStatus', { tabId });
  return status === 'captured' ? { url, title, digest } : undefined;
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

/** `holding` is set once the tab has sent a capture. `kept` is set while the memory holds it as a page. */
export type ActiveTab = TabStatus & { holding?: Holding; kept?: KeptPage };

async function activeTab(): Promise<ActiveTab> {
  const status = await send('tabStatus', { tabId: await activeTabId() });
  // Ignore the engine's failures, so that the user can still exclude the site.
  const holding = status.digest ? await engine.sources.holding(status.digest).catch(() => undefined) : undefined;
  const isPage = holding === 'all' && !isChatAt(status.url, settings.value);
  const kept =
    isPage && status.digest ? await engine.sources.keptPage(status.digest).catch(() => undefined) : undefined;
  return { ...status, holding, kept };
}

export function useActiveTab(): ActiveTab | undefined {
  return useLive(settings.value, activeTab, watchTabs, watchOutcomes, watchSources).value;
}
