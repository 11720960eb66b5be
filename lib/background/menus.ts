import { type Browser, browser } from 'wxt/browser';
import { isChatAt } from '../chats/conversation';
import { type Capture, limits } from '../memory/capture';
import { readSettings } from '../privacy/settings';
import { type PageSign, type SiteVerdict, siteVerdict } from '../privacy/site-rules';
import { askPage, type Frame } from '../protocol/page-requests';
import { showSaveResult } from './badge';
import { pageCapture } from './captures';
import { chatCapture } from './chat-captures';
import { remember } from './engine';
import { noteOutcome } from './tab-outcomes';
import { inject } from './tabs';

type Click = Browser.contextMenus.OnClickData;

const refusals: Record<Exclude<SiteVerdict['status'], 'captured' | 'paused'>, string> = {
  'not-a-web-page': 'Only web pages can be saved.',
  'not-agreed': 'Agree on the welcome page first.',
  excluded: 'You have excluded this site.',
  sensitive: 'Banking, health, mail and password sites are never saved.',
  'sign-in': 'Sign-in pages are never saved.',
  'temporary-chat': 'Temporary chats are never saved.',
  'needs-yes': 'Allow this site in the side panel first.',
  'not-on-allow-list': 'This site is not on your allow-list.',
};

export async function createMenus(): Promise<void> {
  await browser.contextMenus.removeAll();
  const documentUrlPatterns = ['http://*/*', 'https://*/*'];
  for (const what of ['page', 'selection'] as const) {
    const title = `Save ${what} to Throughline`;
    browser.contextMenus.create({ id: `save-${what}`, title, contexts: [what], documentUrlPatterns });
  }
}

/** Pause stops what happens by itself. It does not stop a save that the user asks for. */
async function assertMaySave(url: string, sign?: PageSign): Promise<void> {
  const { status } = siteVerdict(url, { ...(await readSettings()), paused: false }, sign);
  if (status !== 'captured' && status !== 'paused') throw new Error(refusals[status]);
}

async function readPage(top: Frame, url: string): Promise<Capture | undefined> {
  const settings = await readSettings();
  if (isChatAt(url, settings)) {
    const chat = await askPage(top, 'readChat');
    return chat?.turns.length ? chatCapture(url, { ...chat, at: Date.now() }, settings) : undefined;
  }
  await inject(top, '/extractor.js');
  const page = await askPage(top, 'readPage');
  return page?.text ? pageCapture(url, { ...page, at: Date.now() }) : undefined;
}

async function readSelection(click: Click, tabId: number, url: string, title: string): Promise<Capture | undefined> {
  if (click.frameUrl?.startsWith('http')) await assertMaySave(click.frameUrl);
  // The browser's own copy of the selection has lost its line breaks, but is all there is for a PDF.
  const text = (await askPage({ tabId, frameId: click.frameId ?? 0 }, 'readSelection')) || click.selectionText;
  return text ? { kind: 'selection', url, title: title.slice(0, limits.titleLength), text, at: Date.now() } : undefined;
}

async function save(click: Click, tab: Browser.tabs.Tab | undefined): Promise<void> {
  const { id: tabId = -1, url = '', title = '' } = tab ?? {};
  await assertMaySave(url);
  const top = { tabId, frameId: 0 };
  await assertMaySave(url, (await askPage(top, 'describe'))?.sign);
  const capture = await (click.menuItemId === 'save-page'
    ? readPage(top, url)
    : readSelection(click, tabId, url, title));
  if (!capture) throw new Error('There is no text to remember.');
  const digest = await remember(capture);
  if (capture.kind !== 'selection') await noteOutcome({ tabId, url }, { outcome: 'remembered', digest });
}

export async function saveFromMenu(click: Click, tab: Browser.tabs.Tab | undefined): Promise<void> {
  const problem = await save(click, tab).then(
    () => undefined,
    (error: Error) => error.message,
  );
  await showSaveResult(problem);
}
