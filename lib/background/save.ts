import { browser } from 'wxt/browser';
import type { Capture } from '../core/capture';
import { captureLimits } from '../core/capture-limits';
import { UnreadableError } from '../core/unreadable';
import { isClosedToScripts } from '../platform/extension';
import { inject } from '../platform/tabs';
import { askPage, type PageRequests } from '../protocol/page-requests';
import { noteOutcome, tabOutcomeOf } from '../protocol/session/tab-outcomes';
import { readCaptureSettings, readSettings } from '../protocol/settings/settings';
import { isChatAt } from '../sites/conversation';
import { judgeText, looksPrivate } from '../sites/private-pages/judge';
import type { RecordKind } from '../sites/private-pages/record-kinds';
import { type PageSign, type SiteVerdict, siteVerdict } from '../sites/site-rules';
import { chatCapture } from './chat-captures';
import { remember } from './engine';
import { pageCapture, privacyOf } from './page-captures';
import { responseTo } from './responses';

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

/** Throws a sentence for the user if the site rules forbid saving. A pause stops only automatic capture. */
async function assertMaySave(url: string, sign?: PageSign): Promise<void> {
  const { status } = siteVerdict(url, { ...(await readSettings()), paused: false }, sign);
  if (status !== 'captured' && status !== 'paused') throw new Error(refusals[status]);
}

async function savableTab(tabId: number): Promise<SavableTab> {
  const { url = '', title = '' } = await browser.tabs.get(tabId);
  await assertMaySave(url);
  const page = await askPage({ tabId, frameId: 0 }, 'describe');
  await assertMaySave(url, page?.sign);
  return { tabId, url, title: title.slice(0, captureLimits.titleLength), isPdf: page?.isPdf === true };
}

async function readPage({ tabId, isPdf }: SavableTab): ReturnType<PageRequests['readPage']> {
  await inject({ tabId, frameId: 0 }, isPdf ? '/pdf-reader.js' : '/extractor.js');
  return askPage({ tabId, frameId: 0 }, 'readPage');
}

async function readTab(tab: SavableTab): Promise<{ capture?: Capture; record?: RecordKind }> {
  const { tabId, url } = tab;
  const settings = await readSettings();
  if (isChatAt(url, settings)) {
    const chat = await askPage({ tabId, frameId: 0 }, 'readChat');
    const capture = chat?.turns.length ? chatCapture(url, { ...chat, at: Date.now() }, settings) : undefined;
    const overrides = (await readCaptureSettings()).paused ? 'pause' : 'forgetting';
    return { capture: capture && { ...capture, overrides } };
  }
  if (await isClosedToScripts(await browser.tabs.get(tabId))) throw new UnreadableError('out-of-reach');
  const page = await readPage(tab);
  if (!page) return {};
  if ('unreadable' in page) {
    await noteOutcome(tab, { outcome: page.unreadable });
    throw new UnreadableError(page.unreadable);
  }
  const read = { ...page, at: Date.now() };
  const privacy = await privacyOf(tab, read);
  return { capture: pageCapture(url, read, privacy), record: privacy.record };
}

/**
 * Saves the tab's page, PDF or chat at the user's request, or throws a sentence that says why not. The request counts
 * as consent for a page that looks like a private record.
 */
export async function saveTab(tabId: number): Promise<undefined> {
  const tab = await savableTab(tabId);
  const { capture, record } = await readTab(tab);
  if (!capture || (capture.kind === 'page' && !capture.text)) throw new Error(noText);
  await noteOutcome(tab, { outcome: 'remembered', digest: await remember(capture), record });
}

type Selected = { frameId?: number; frameUrl?: string; selectionText?: string };

/** A selection is as private as the page that it is in. A PDF is not read for this, which might mean a download. */
async function isPrivateSelection(tab: SavableTab, text: string, frameUrl: string | undefined): Promise<boolean> {
  const { tabId, url, title, isPdf } = tab;
  if (isChatAt(url, await readSettings())) return false;
  if (frameUrl?.startsWith('http') && looksPrivate({ url: frameUrl, title, text })) return true;
  if ((await tabOutcomeOf(tab)).record) return true;
  const page = isPdf ? undefined : await readPage(tab).catch(() => undefined);
  if (page && !('unreadable' in page)) return (await privacyOf(tab, { ...page, at: Date.now() })).isPrivate;
  return judgeText({ url, title, text }, await responseTo(tabId, url)).isPrivate;
}

export async function saveSelection(tabId: number, { frameId = 0, frameUrl, selectionText }: Selected): Promise<void> {
  const tab = await savableTab(tabId);
  if (frameUrl?.startsWith('http')) await assertMaySave(frameUrl);
  // The browser's own copy of the selection has lost its line breaks, but is all there is for a PDF.
  const text = (await askPage({ tabId, frameId }, 'readSelection')) || selectionText;
  if (!text) throw new Error(noText);
  const isPrivate = await isPrivateSelection(tab, text, frameUrl);
  await remember({ kind: 'selection', url: tab.url, title: tab.title, text, isPrivate, at: Date.now() });
}
