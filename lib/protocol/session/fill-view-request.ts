import { type Browser, browser } from 'wxt/browser';
import { browserSetting } from '../../platform/browser-setting';
import { openPanel } from '../../platform/extension';

export const fillFormCommandId = 'fill-form';
const requestingWindow = browserSetting<number | undefined>('session', fillFormCommandId, undefined);

/** Opens the panel on the Fill view. The request is stored, because the panel may not be running yet. */
export async function requestFillView(tab: Browser.tabs.Tab | undefined): Promise<void> {
  if (!tab) return;
  // The browser opens a panel only before the first `await` of a gesture.
  await Promise.all([requestingWindow.write(tab.windowId), openPanel(tab.windowId)]);
}

/** Whether the Fill view was requested in this window. Clears the request. */
export async function takeFillViewRequest(): Promise<boolean> {
  const windowId = await requestingWindow.read();
  if (windowId === undefined || windowId !== (await browser.windows.getCurrent()).id) return false;
  await requestingWindow.remove();
  return true;
}
