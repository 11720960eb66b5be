import type { Page } from 'playwright-core';
import type { RunningBrowser } from '../browser/launch';

/** A tab and the side panel are photographed apart, so this sets the two pictures side by side as the window has them. */
export async function photographWindow(browser: RunningBrowser, tab: Page, panel: Page, path: string): Promise<void> {
  const pictures = [await tab.screenshot(), await panel.screenshot()];
  const sheet = await browser.context.newPage();
  await sheet.setViewportSize({ width: 1400, height: 900 });
  await sheet.setContent(`
    <style>
      div { display: inline-flex; gap: 1px; padding: 1px; background: #d0d4d9 }
      img { height: ${await panel.evaluate(() => innerHeight)}px }
    </style>
    <div>${pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`).join('')}</div>`);
  await sheet.locator('div').screenshot({ path });
  await sheet.close();
  await tab.bringToFront();
}
