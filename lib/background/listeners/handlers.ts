import { capturesPerMinute, rateLimiter } from '../../core/async/rate-limit';
import type { Capture } from '../../core/capture';
import { readCharacterMap } from '../../platform/network';
import { inject } from '../../platform/tabs';
import type { Handlers, SendingPage } from '../../protocol/dispatch';
import { askPage } from '../../protocol/page-requests';
import type { CapturePermission, RouteInput } from '../../protocol/routes';
import { noteHeldBack, noteOutcome } from '../../protocol/session/tab-outcomes';
import { readCaptureSettings, readSettings } from '../../protocol/settings/settings';
import type { TabOutcome } from '../../protocol/tab-outcome';
import { pageAddress } from '../../sites/addresses/address';
import { isChatAt } from '../../sites/conversation';
import { siteVerdict } from '../../sites/site-rules';
import { chatCapture, pausedCapture, reportCapture } from '../chat-captures';
import { remember, startEngine } from '../engine';
import { formHandlers } from '../forms/form-handlers';
import { findTextBox, insertText } from '../insert-text';
import { eraseEverything, keyForEngine, lockNow } from '../locking';
import { openSource } from '../open-source';
import { pageCapture, privacyOf, readingCapture } from '../page-captures';
import { saveTab } from '../save';
import { backUpIfDue } from '../scheduled-backup';
import { chatBoxHandlers } from '../suggestions/chat-box-handlers';
import { rereadDraft, tabSuggestions } from '../suggestions/tab-suggestions';
import { tabStatus } from '../tabs';
import { linkTools } from '../tools/link';
import { notePage, withLeadFromTrail } from '../trail';

const countCapture = rateLimiter(Date.now, capturesPerMinute, 'captures');

async function mayCapture({ url }: SendingPage): Promise<CapturePermission> {
  const settings = await readCaptureSettings();
  if (siteVerdict(url, { ...settings, paused: false }).status !== 'captured') return 'no';
  if (settings.paused) return 'paused';
  // Not `paused`, which would keep these turns out for good. They are captured once there is room.
  return settings.halted === 'full' ? 'no' : 'yes';
}

async function loadExtractor({ isPdf }: RouteInput<'loadExtractor'>, page: SendingPage): Promise<boolean> {
  if (!page.inView || (await mayCapture(page)) !== 'yes' || isChatAt(page.url, await readSettings())) return false;
  await inject(page, isPdf ? '/pdf-reader.js' : '/extractor.js');
  return true;
}

async function loadChatReader({ isLoaded }: RouteInput<'loadChatReader'>, page: SendingPage): Promise<boolean> {
  const isChat = isChatAt(page.url, await readSettings());
  if (isChat && !isLoaded) await inject(page, '/chat-reader.js');
  return isChat;
}

async function accept(
  page: SendingPage,
  capture: Capture | undefined,
  outcome: TabOutcome = 'remembered',
): Promise<boolean> {
  countCapture(page.tabId);
  if (!capture || (await mayCapture(page)) !== 'yes') return false;
  const digest = await remember(capture);
  await Promise.all([noteOutcome(page, { outcome, digest, record: undefined }), notePage(page, digest, capture.at)]);
  return true;
}

async function acceptPage(
  input: RouteInput<'capturePage'> | RouteInput<'capturePdf'>,
  page: SendingPage,
): Promise<boolean> {
  const privacy = await privacyOf(page, input);
  const capture = pageCapture(page.url, input, privacy);
  if (!capture || !privacy.record) return accept(page, await withLeadFromTrail(capture, page, input.arrival));
  countCapture(page.tabId);
  await noteHeldBack(page, privacy.record);
  return false;
}

/** Stores a capture without changing the outcome that the panel shows for the tab. */
async function acceptWithoutOutcome(page: SendingPage, capture: Capture | undefined): Promise<boolean> {
  countCapture(page.tabId);
  if (!capture || (await mayCapture(page)) !== 'yes') return false;
  await remember(capture);
  return true;
}

async function withholdTurns(input: RouteInput<'withholdTurns'>, page: SendingPage): Promise<undefined> {
  countCapture(page.tabId);
  const capture = pausedCapture(page.url, input, await readSettings(), Date.now());
  if (capture && (await mayCapture(page)) !== 'no') await remember(capture);
}

async function captureWholeChat({ tabId }: RouteInput<'captureWholeChat'>): Promise<undefined> {
  const hasBegun = await askPage({ tabId, frameId: 0 }, 'captureWholeChat');
  if (!hasBegun) throw new Error('The messages on this page cannot be told apart, so only new ones are remembered.');
}

async function reportOutcome({ readAt, outcome }: RouteInput<'reportOutcome'>, page: SendingPage): Promise<undefined> {
  const isCurrent = pageAddress(readAt) === pageAddress(page.url);
  if (isCurrent && (await mayCapture(page)) === 'yes') await noteOutcome(page, { outcome });
}

async function saveNote(note: RouteInput<'saveNote'>): Promise<undefined> {
  if (!(await readSettings()).agreed) throw new Error('Agree on the welcome page before you save a note.');
  await remember({ ...note, kind: 'note', at: Date.now() });
}

export const handlers: Handlers = {
  startEngine,
  heldKey: keyForEngine,
  lockNow,
  eraseEverything,
  backUpIfDue,
  linkTools,
  saveNote,
  findTextBox,
  insertText: (input) => insertText(input).finally(() => rereadDraft(input.box)),
  tabSuggestions,
  openSource,
  tabStatus: ({ tabId }) => tabStatus(tabId),
  saveTab: ({ tabId }) => saveTab(tabId),
  captureWholeChat,
  mayCapture: (_, page) => mayCapture(page),
  loadExtractor,
  characterMap: async ({ name }) => [...(await readCharacterMap(name))],
  capturePage: acceptPage,
  capturePdf: acceptPage,
  reportReading: (input, page) => acceptWithoutOutcome(page, readingCapture(page.url, input)),
  loadChatReader,
  captureChat: async (input, page) => accept(page, chatCapture(page.url, input, await readSettings()), input.outcome),
  captureReport: (input, page) => acceptWithoutOutcome(page, reportCapture(page.url, input)),
  reportOutcome,
  withholdTurns,
  ...chatBoxHandlers,
  ...formHandlers,
};
