import { type Browser, browser } from 'wxt/browser';
import { suggestionsCommandId } from '../../protocol/drafts';
import { fillFormCommandId, requestFillView } from '../../protocol/session/fill-view-request';
import { showResult } from '../badge';
import { saveSelection, saveTab } from '../save';
import { insertSuggestions } from '../suggestions/shortcut';

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  const documentUrlPatterns = ['http://*/*', 'https://*/*'];
  for (const what of ['page', 'selection'] as const) {
    const title = `Save ${what} to Throughline`;
    browser.contextMenus.create({ id: `save-${what}`, title, contexts: [what], documentUrlPatterns });
  }
  // Without patterns, which would leave out the frames that editors make for themselves.
  browser.contextMenus.create({
    id: suggestionsCommandId,
    title: 'Add context from Throughline',
    contexts: ['editable'],
  });
  browser.contextMenus.create({
    id: fillFormCommandId,
    title: 'Fill this form from Throughline',
    contexts: ['editable', 'page'],
  });
}

export async function onMenuClick(
  click: Browser.contextMenus.OnClickData,
  tab: Browser.tabs.Tab | undefined,
): Promise<void> {
  const tabId = tab?.id ?? -1;
  if (click.menuItemId === suggestionsCommandId) return insertSuggestions(tabId, click.frameId);
  if (click.menuItemId === fillFormCommandId) return requestFillView(tab);
  const saving = click.menuItemId === 'save-page' ? saveTab(tabId) : saveSelection(tabId, click);
  await saving.then(
    () => showResult(true, 'Saved to Throughline'),
    (error: Error) => showResult(false, `Not saved. ${error.message}`),
  );
}

export async function onCommand(command: string, tab: Browser.tabs.Tab | undefined): Promise<void> {
  if (command === suggestionsCommandId) await insertSuggestions(tab?.id ?? -1);
  if (command === fillFormCommandId) await requestFillView(tab);
}
