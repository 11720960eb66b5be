import type { Page } from 'playwright-core';
import { type RunningBrowser, waitForPage } from './launch';

/** Presses the toolbar button with `beside` in front, and returns the real side panel. An open panel is reused. */
export async function openPanel(browser: RunningBrowser, beside?: Page): Promise<Page> {
  const address = browser.url('sidepanel.html');
  await beside?.bringToFront();
  if (!browser.context.pages().some((page) => page.url() === address)) {
    // The background sets this as it starts. Until then the button does nothing.
    await browser.control.evaluate(`(async () => {
      while (!(await chrome.sidePanel.getPanelBehavior()).openPanelOnActionClick) await new Promise((next) => setTimeout(next, 25));
    })()`);
    const { targetInfos } = await browser.cdp.send('Target.getTargets', { filter: [{ type: 'tab' }] });
    // The offscreen document is listed as a tab too, and pressing the button for it crashes the browser.
    const tabs = targetInfos.filter((target) => target.url !== browser.url('offscreen.html'));
    const tab = tabs.find((target) => target.url === beside?.url()) ?? tabs[0];
    if (!tab) throw new Error('The side panel needs an open tab.');
    await browser.cdp.send('Extensions.triggerAction', { id: browser.extensionId, targetId: tab.targetId });
  }
  return waitForPage(browser.context, address);
}
