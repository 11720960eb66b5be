import type { Capture, CapturedTurn, ChatCapture } from '../core/capture';
import { ownText } from '../core/intake/admit';
import { reportMark } from '../core/intake/identity';
import { redactSecrets } from '../core/redaction/redact';
import { printsOf } from '../core/turns/prints';
import type { RouteInput } from '../protocol/routes';
import type { Settings } from '../protocol/settings/settings';
import { chatSites } from '../sites/chats/site-list';
import { type Conversation, chatSiteOf, conversationAt, isChatAt } from '../sites/conversation';

type ClaimedChat = { readAt: string; app?: string; thread?: string };

/**
 * Identifies the conversation that a content script says it has read. Undefined unless `readAt` has the sender's
 * origin. `app` is believed only on origins that the user treats as chats.
 */
export function conversationOf(
  url: string,
  { readAt, app, thread }: ClaimedChat,
  settings: Settings,
): Conversation | undefined {
  const { origin, host } = new URL(url);
  if (!isChatAt(url, settings) || !URL.canParse(readAt) || new URL(readAt).origin !== origin) return undefined;
  const site = chatSiteOf(url) ?? chatSites.find(({ name, hosts }) => name === app && !hosts.length);
  if (site) return conversationAt(readAt, site);
  return thread ? { id: `site:${host.slice(-70)}:${thread}`, isShared: false } : undefined;
}

/** Undefined if the turns were read in another conversation than the one that the tab shows now. */
export function chatCapture(
  url: string,
  input: RouteInput<'captureChat'>,
  settings: Settings,
): ChatCapture | undefined {
  const { readAt, app, thread, outcome, turns, ...chat } = input;
  const conversation = conversationOf(url, input, settings);
  if (!conversation || conversation.id !== conversationOf(url, { ...input, readAt: url }, settings)?.id)
    return undefined;
  const attribute = (turn: CapturedTurn): CapturedTurn =>
    conversation.isShared && turn.author === 'self' ? { ...turn, author: 'other' } : turn;
  const { origin, pathname } = new URL(url);
  const address = conversation.id.startsWith('site:') ? readAt : origin + pathname;
  return { ...chat, kind: 'chat', conversation: conversation.id, url: address, turns: turns.map(attribute) };
}

/**
 * A capture that holds only fingerprints of the turns said during a pause, so that later captures leave them out. The
 * tab may show another chat by now.
 */
export function pausedCapture(
  url: string,
  input: RouteInput<'withholdTurns'>,
  settings: Settings,
  at: number,
): Capture | undefined {
  const conversation = conversationOf(url, input, settings)?.id;
  const prints = printsOf(input.turns.map((turn) => ({ ...turn, text: ownText(turn.text) })));
  return conversation ? { kind: 'paused', conversation, prints, at } : undefined;
}

/** Stores an artifact, canvas or research report as a document, whose address is its chat's followed by its title. */
export function reportCapture(
  url: string,
  { readAt, title, text, isNew, at }: RouteInput<'captureReport'>,
): Capture | undefined {
  const conversation = conversationAt(url);
  if (!conversation || !URL.canParse(readAt) || conversationAt(readAt)?.id !== conversation.id) return undefined;
  const { origin, pathname } = new URL(url);
  const name = encodeURIComponent(redactSecrets(title.toWellFormed()));
  return {
    kind: 'document',
    url: `${origin}${pathname}${reportMark}${name}`,
    title,
    pages: [text],
    chat: { conversation: conversation.id, isNew },
    at,
  };
}
