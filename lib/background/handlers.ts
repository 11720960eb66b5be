import { conversationAt } from '../chats/conversation';
import type { Capture } from '../memory/capture';
import { pageAddress } from '../pages/address';
import { readSettings } from '../privacy/settings';
import { siteVerdict } from '../privacy/site-rules';
import type { Handlers, SendingPage } from '../protocol/dispatch';
import type { Input, Permission } from '../protocol/routes';
import { chatCapture, pageCapture } from './captures';
import { remember, startEngine } from './engine';
import { insertText } from './insert-text';
import { openSource } from './open-source';
import { captureLimiter } from './rate-limit';
import { noteOutcome } from './tab-outcomes';
import { inject, tabStatus } from './tabs';
import { withholdTurns, withoutWithheldTurns } from './withheld-turns';

const countCapture = captureLimiter(Date.now);

async function mayCapture({ url }: SendingPage): Promise<Permission> {
  const settings = await readSettings();
  if (siteVerdict(url, { ...settings, paused: false }).status !== 'captured') return 'no';
  return settings.paused ? 'paused' : 'yes';
}

async function loadExtractor(page: SendingPage): Promise<boolean> {
  if (!page.inView || (await mayCapture(page)) !== 'yes') return false;
  await inject(page, '/extractor.js');
  return true;
}

async function accept(page: SendingPage, capture: Capture | undefined): Promise<boolean> {
  countCapture(page.tabId);
  if (!capture || (await mayCapture(page)) !== 'yes') return false;
  const kept = await withoutWithheldTurns(capture);
  if (kept) await noteOutcome(page, { outcome: 'remembered', digest: await remember(kept) });
  return true;
}

/** The tab may have moved on to another chat by now, but a page speaks only for chats of its own site. */
async function withhold({ readAt, ids }: Input<'withholdTurns'>, page: SendingPage): Promise<undefined> {
  const conversation = new URL(readAt).origin === new URL(page.url).origin && conversationAt(readAt);
  if (conversation) await withholdTurns(conversation.id, ids);
}

async function reportOutcome({ readAt, outcome }: Input<'reportOutcome'>, page: SendingPage): Promise<undefined> {
  const isCurrent = pageAddress(readAt) === pageAddress(page.url);
  if (isCurrent && (await mayCapture(page)) === 'yes') await noteOutcome(page, { outcome });
}

async function saveNote(note: Input<'saveNote'>): Promise<undefined> {
  if (!(await readSettings()).agreed) throw new Error('Agree on the welcome page before you save a note.');
  await remember({ ...note, kind: 'note', at: Date.now() });
}

export const handlers: Handlers = {
  startEngine,
  saveNote,
  insertText,
  openSource,
  tabStatus: ({ tabId }) => tabStatus(tabId),
  mayCapture: (_, page) => mayCapture(page),
  loadExtractor: (_, page) => loadExtractor(page),
  capturePage: (input, page) => accept(page, pageCapture(page.url, input)),
  captureChat: (input, page) => accept(page, chatCapture(page.url, input)),
  reportOutcome,
  withholdTurns: withhold,
};
