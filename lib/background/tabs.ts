import { browser } from 'wxt/browser';
import { browserSetting } from '../platform/browser-setting';
import { isClosedToScripts } from '../platform/extension';
import { orNothingIfSlow } from '../platform/tabs';
import { askPage } from '../protocol/page-requests';
import { tabOutcomeOf } from '../protocol/session/tab-outcomes';
import { readSettings } from '../protocol/settings/settings';
import type { TabStatus } from '../protocol/tab-outcome';
import { siteVerdict } from '../sites/site-rules';

/**
 * Session storage is emptied when the extension is installed, updated or switched back on, which are the times when open
 * pages lack a working script.
 */
export const hasJoinedTabs = browserSetting('session', 'joined', false);

/**
 * Injects the content script into tabs that were open before the extension was installed, updated or enabled, which the
 * browser does not do. It runs once after each of those, since they empty session storage.
 */
export async function injectIntoOpenTabs(): Promise<void> {
  if (await hasJoinedTabs.read()) return;
  const tabs = await browser.tabs.query({ url: ['http://*/*', 'https://*/*'], discarded: false });
  const joining = tabs.map(async ({ id: tabId = -1 }): Promise<void> => {
    if (await askPage({ tabId, frameId: 0 }, 'describe')) return;
    await browser.scripting.executeScript({ target: { tabId, allFrames: true }, files: ['/content-script.js'] });
  });
  // The browser protects some pages, such as its extension store.
  await orNothingIfSlow(Promise.allSettled(joining));
  await hasJoinedTabs.write(true);
}

/** Tells the active tabs that the site rules have changed. Other tabs ask when they become visible. */
export async function announceRules(): Promise<void> {
  const tabs = await browser.tabs.query({ active: true });
  await Promise.all(tabs.map(({ id: tabId = -1 }) => askPage({ tabId, frameId: 0 }, 'rulesChanged')));
}

export async function tabStatus(tabId: number): Promise<TabStatus> {
  const page = await orNothingIfSlow(askPage({ tabId, frameId: 0 }, 'describe'));
  const tab = await browser.tabs.get(tabId);
  const { url = '' } = tab;
  const verdict = siteVerdict(url, await readSettings(), page?.sign);
  if (!page && (await orNothingIfSlow(isClosedToScripts(tab)))) return { ...verdict, url, outcome: 'out-of-reach' };
  return { ...verdict, url, hasTextBox: page?.hasTextBox, ...(await tabOutcomeOf({ tabId, url })) };
}
