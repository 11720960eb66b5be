import { type Browser, browser } from 'wxt/browser';
import { showSaveResult } from './badge';
import { saveSelection, saveTab } from './save';

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  const documentUrlPatterns = ['http://*/*', 'https://*/*'];
  for (const what of ['page', 'selection'] as const) {
    const title = `Save ${what} to Throughline`;
    browser.contextMenus.create({ id: `save-${what}`, title, contexts: [what], documentUrlPatterns });
  }
}

export async function saveFromMenu(
  click: Browser.contextMenus.OnClickData,
  tab: Browser.tabs.Tab | undefined,
): Promise<void> {
  const tabId = tab?.id ?? -1;
  const saving = click.menuItemId === 'save-page' ? saveTab(tabId) : saveSelection(tabId, click);
  await showSaveResult(
    await saving.then(
      () => undefined,
      (error: Error) => error.message,
    ),
  );
}
