import { browser } from 'wxt/browser';
import { isChatAt } from '../chats/conversation';
import { type Capture, limits } from '../memory/capture';
import { UnreadableError } from '../pages/unreadable';
import { isClosedToScripts } from '../platform/extension';
import { readSettings } from '../privacy/settings';
import { type PageSign, type SiteVerdict, siteVerdict } from '../privacy/site-rules';
import { askPage } from '../protocol/page-requests';
import { chatCapture } from './chat-captures';
import { remember } from './engine';
import { pageCapture } from './page-captures';
import { noteOutcome } from './tab-outcomes';
import { inject } from './tabs';

type SavableTab = { tabId: number; url: string; title: string; isPdf: boolean };

const noText = 'There is no text to remember.';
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

/** Pause stops what happens by itself. It does not stop a save that the user asks for. */
async function assertMaySave(url: string, sign?: PageSign): Promise<void> {
  const { status } = siteVerdict(url, { ...(await readSettings()), paused: false }, sign);
  if (status !== 'captured' && status !== 'paused') throw new Error(refusals[status]);
}

async function savableTab(tabId: number): Promise<SavableTab> {
  const { url = '', title = '' } = await browser.tabs.get(tabId);
  await assertMaySave(url);
  const page = await askPage({ tabId, frameId: 0 }, 'describe');
  await assertMaySave(url, page?.sign);
  return { tabId, url, title: title.slice(0, limits.titleLength), isPdf: page?.isPdf === true };
}

async function readTab({ tabId, url, isPdf }: SavableTab): Promise<Capture | undefined> {
  const top = { tabId, frameId: 0 };
  const settings = await readSettings();
  if (isChatAt(url, settings)) {
    const chat = await askPage(top, 'readChat');
    return chat?.turns.length ? chatCapture(url, { ...chat, at: Date.now() }, settings) : undefined;
  }
  if (await isClosedToScripts(await browser.tabs.get(tabId))) throw new UnreadableError('out-of-reach');
  await inject(top, isPdf ? '/pdf-reader.js' : '/extractor.js');
  const page = await askPage(top, 'readPage');
  if (!page || !('unreadable' in page)) return page && pageCapture(url, { ...page, at: Date.now() });
  await noteOutcome({ tabId, url }, { outcome: page.unreadable });
  throw new UnreadableError(page.unreadable);
}

/** Saves the tab's page, PDF or chat at the user's request, or throws a sentence that says why not. */
export async function saveTab(tabId: number): Promise<undefined> {
  const tab = await savableTab(tabId);
  const capture = await readTab(tab);
  if (!capture || (capture.kind === 'page' && !capture.text)) throw new Error(noText);
  await noteOutcome(tab, { outcome: 'remembered', digest: await remember(capture) });
}

type Selected = { frameId?: number; frameUrl?: string; selectionText?: string };

export async function saveSelection(tabId: number, { frameId = 0, frameUrl, selectionText }: Selected): Promise<void> {
  const { url, title } = await savableTab(tabId);
  if (frameUrl?.startsWith('http')) await assertMaySave(frameUrl);
  // The browser's own copy of the selection has lost its line breaks, but is all there is for a PDF.
  const text = (await askPage({ tabId, frameId }, 'readSelection')) || selectionText;
  if (!text) throw new Error(noText);
  await remember({ kind: 'selection', url, title, text, at: Date.now() });
}
