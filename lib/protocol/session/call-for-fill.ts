import { type Browser, browser } from 'wxt/browser';
import { browserSetting } from '../../platform/browser-setting';
import { openPanel } from '../../platform/extension';

export const fillFormId = 'fill-form';
const callingWindow = browserSetting<number | undefined>('session', fillFormId, undefined);

/** The shortcut and the menu only open the Fill view. The note is for a panel that has yet to start. */
export async function callForFill(tab: Browser.tabs.Tab | undefined): Promise<void> {
  if (!tab) return;
  // The browser opens a panel only before the first `await` of a gesture.
  await Promise.all([callingWindow.write(tab.windowId), openPanel(tab.windowId)]);
}

/** Whether the Fill view was called for in this window. It is true once for each call. */
export async function takeCallForFill(): Promise<boolean> {
  const windowId = await callingWindow.read();
  if (windowId === undefined || windowId !== (await browser.windows.getCurrent()).id) return false;
  await callingWindow.remove();
  return true;
}
