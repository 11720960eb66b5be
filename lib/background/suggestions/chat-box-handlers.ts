import { rateLimiter } from '../../core/async/rate-limit';
import { siteOf } from '../../core/source';
import type { Handlers, SendingPage } from '../../protocol/dispatch';
import { draftLimits, type TextBox } from '../../protocol/drafts';
import { releaseAndWrite } from '../../protocol/engine/release-and-write';
import { askPage } from '../../protocol/page-requests';
import type { RouteInput } from '../../protocol/routes';
import { choicesFor, tickedSuggestions, withinBudget } from '../../protocol/session/suggestion-choices';
import { noteSent } from '../../protocol/session/suggestion-feedback';
import { suggestionNotesOf } from '../../protocol/session/suggestion-notes';
import { readSettings } from '../../protocol/settings/settings';
import { engine } from '../engine';
import { dropSuggestions, suggesterFor, takesDrafts, withChatDigest } from './tab-suggestions';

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
  // Serialised, so that an older draft cannot overwrite a newer one.
  await navigator.locks.request('drafts', async (): Promise<void> => {
    if (draft && (await takesDrafts(page.url))) suggesterFor(chatBoxOf(page)).update(await withChatDigest(page, draft));
    else dropSuggestions(page.tabId);
  });
}

/**
 * Inserts suggestions into a held Send. The page gets no message unless an item is released. Nothing is trained on,
 * since the user chose no item.
 */
async function addToSend({ ticket, draft }: RouteInput<'askForSend'>, page: SendingPage): Promise<void> {
  const { tabId, documentId, destination } = chatBoxOf(page);
  const [isOn, inChat, notes] = await Promise.all([
    isAutomatic(page),
    withChatDigest(page, draft),
    suggestionNotesOf(tabId),
  ]);
  if (!isOn || !page.inView) return;
  const suggestions = await suggesterFor(chatBoxOf(page)).forSend(inChat);
  const choices = choicesFor(destination, notes.choices);
  const items = withinBudget(
    tickedSuggestions(suggestions?.items ?? [], choices),
    (await readSettings()).contextBudget,
  );
  if (items.length === 0) return;
  await releaseAndWrite(engine, { destination, way: 'automatic', items, anyway: choices.released }, async (block) => {
    const result = await askPage({ tabId, documentId }, 'addToSend', ticket, block);
    return result ?? { inserted: false, reason: 'The page has gone.' };
  });
}

/**
 * Wraps a handler so that it replies before the work begins. The page then learns nothing from its duration or failure.
 */
function replyingAtOnce<Given>(
  work: (input: Given, page: SendingPage) => Promise<void>,
): (input: Given, page: SendingPage) => Promise<undefined> {
  return async (input, page): Promise<undefined> => {
    countDraft(page.tabId);
    work(input, page).catch(console.warn);
  };
}

export const chatBoxHandlers: Pick<Handlers, 'isAutomatic' | 'warmUp' | 'noteDraft' | 'noteSend' | 'askForSend'> = {
  isAutomatic: (_, page) => isAutomatic(page),
  warmUp: replyingAtOnce(warmUp),
  noteDraft: replyingAtOnce(noteDraft),
  noteSend: replyingAtOnce(({ readAt, text }, { tabId }) => noteSent(engine, tabId, readAt, text)),
  askForSend: replyingAtOnce(addToSend),
};
