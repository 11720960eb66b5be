import { rateLimiter } from '../../core/async/rate-limit';
import { siteOf } from '../../core/source';
import type { Handlers, SendingPage } from '../../protocol/dispatch';
import { draftLimits, type TextBox } from '../../protocol/drafts';
import { handOver } from '../../protocol/engine/hand-over';
import { askPage } from '../../protocol/page-requests';
import type { RouteInput } from '../../protocol/routes';
import { noteSent } from '../../protocol/session/inserted';
import { choicesFor, fitting, ticked } from '../../protocol/session/suggestion-choices';
import { notesOf } from '../../protocol/session/suggestion-notes';
import { readSettings } from '../../protocol/settings/settings';
import { engine } from '../engine';
import { dropSuggestions, inItsChat, suggesterFor, takesDrafts } from './tab-suggestions';

const warmEveryMs = 20_000;
const countDraft = rateLimiter(Date.now, draftLimits.perMinute, 'drafts');
let warmedAt = 0;

function chatBoxOf({ tabId, documentId, url }: SendingPage): TextBox {
  return { tabId, documentId, destination: siteOf(url), ofChat: true };
}

async function isAutomatic({ url }: SendingPage): Promise<boolean> {
  return (await takesDrafts(url)) && (await readSettings()).automatic.includes(siteOf(url));
}

async function warmUp(_: unknown, { url }: SendingPage): Promise<void> {
  if (Date.now() - warmedAt < warmEveryMs || !(await takesDrafts(url))) return;
  warmedAt = Date.now();
  await engine.models.warmUp();
}

async function noteDraft({ draft }: RouteInput<'noteDraft'>, page: SendingPage): Promise<void> {
  // Drafts take turns, so that an older one cannot land on a newer.
  await navigator.locks.request('drafts', async (): Promise<void> => {
    if (draft && (await takesDrafts(page.url))) suggesterFor(chatBoxOf(page)).update(await inItsChat(page, draft));
    else dropSuggestions(page.tabId);
  });
}

/** Nothing goes to the page unless something is released. The user chose no item, so nothing is learned. */
async function addToSend({ ticket, draft }: RouteInput<'askForSend'>, page: SendingPage): Promise<void> {
  const { tabId, documentId, destination } = chatBoxOf(page);
  const [isOn, inChat, notes] = await Promise.all([isAutomatic(page), inItsChat(page, draft), notesOf(tabId)]);
  if (!isOn || !page.inView) return;
  const suggestions = await suggesterFor(chatBoxOf(page)).forSend(inChat);
  const choices = choicesFor(destination, notes.choices);
  const items = fitting(ticked(suggestions?.items ?? [], choices), (await readSettings()).contextBudget);
  if (items.length === 0) return;
  await handOver(engine, { destination, way: 'automatic', items, anyway: choices.released }, async (block) => {
    const result = await askPage({ tabId, documentId }, 'addToSend', ticket, block);
    return result ?? { inserted: false, reason: 'The page has gone.' };
  });
}

/** Answers before the work begins, so that neither its length nor its failure tells the page anything. */
function unanswered<Given>(
  work: (input: Given, page: SendingPage) => Promise<void>,
): (input: Given, page: SendingPage) => Promise<undefined> {
  return async (input, page): Promise<undefined> => {
    countDraft(page.tabId);
    work(input, page).catch(console.warn);
  };
}

export const chatBoxHandlers: Pick<Handlers, 'isAutomatic' | 'warmUp' | 'noteDraft' | 'noteSend' | 'askForSend'> = {
  isAutomatic: (_, page) => isAutomatic(page),
  warmUp: unanswered(warmUp),
  noteDraft: unanswered(noteDraft),
  noteSend: unanswered(({ readAt, text }, { tabId }) => noteSent(engine, tabId, readAt, text)),
  askForSend: unanswered(addToSend),
};
