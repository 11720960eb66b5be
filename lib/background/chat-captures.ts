import type { Capture, CapturedTurn, ChatCapture } from '../core/capture';
import { ownText } from '../core/intake/admit';
import { reportMark } from '../core/intake/identity';
import { redactSecrets } from '../core/redaction/redact';
import { printsOf } from '../core/turns/prints';
import type { RouteInput } from '../protocol/routes';
import type { Settings } from '../protocol/settings/settings';
import { chatSites } from '../sites/chats/site-list';
import { type Conversation, chatSiteOf, conversationAt, isChatAt } from '../sites/conversation';

type Claim = { readAt: string; app?: string; thread?: string };

/**
 * The conversation that the page at `url` says it has read. A page speaks only for chats of its own origin, and may
 * claim to be a self-hosted app only where the user treats that origin as a chat.
 */
export function conversationOf(
  url: string,
  { readAt, app, thread }: Claim,
  settings: Settings,
): Conversation | undefined {
  const { origin, host } = new URL(url);
  if (!isChatAt(url, settings) || !URL.canParse(readAt) || new URL(readAt).origin !== origin) return undefined;
  const site = chatSiteOf(url) ?? chatSites.find(({ name, hosts }) => name === app && !hosts.length);
  if (site) return conversationAt(readAt, site);
  return thread ? { id: `site:${host.slice(-70)}:${thread}`, isShared: false } : undefined;
}

/** Nothing, when a known site's turns were read in another chat than the one at `url`. */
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

/** Only the prints of what was said during a pause are stored. The tab may have moved on to another chat by now. */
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

/** A report is a document of its own, at its chat's address and under its title. */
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
