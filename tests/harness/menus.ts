import type { Page } from '@playwright/test';
import type { App } from '.';
import { tabIdOf } from './tabs';

/** A headless browser draws no context menu, so this raises the event that a click on one would. */
export async function chooseMenu(app: App, page: Page, menuItemId: string): Promise<void> {
  const [worker] = app.context.serviceWorkers();
  if (!worker) throw new Error('The background is not running.');
  await worker.evaluate(
    async ({ tabId, item }) => {
      // Fails unless the item exists.
      await chrome.contextMenus.update(item, {});
      await chrome.action.setTitle({ title: 'Saving' });
      Reflect.get(chrome.contextMenus.onClicked, 'dispatch').call(
        chrome.contextMenus.onClicked,
        { menuItemId: item, frameId: 0, editable: false },
        await chrome.tabs.get(tabId),
      );
    },
    { tabId: await tabIdOf(app, page), item: menuItemId },
  );
}
