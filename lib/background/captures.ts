import { chatSiteOf, conversationAt } from '../chats/conversation';
import type { Capture, CapturedTurn } from '../memory/capture';
import { pageAddress } from '../pages/address';
import type { Input } from '../protocol/routes';

/** Nothing, when the text was read on another page than `url`, or on a chat site. */
export function pageCapture(url: string, { readAt, ...page }: Input<'capturePage'>): Capture | undefined {
  return pageAddress(readAt) === pageAddress(url) && !chatSiteOf(url) ? { ...page, kind: 'page', url } : undefined;
}

/** Nothing, when the turns were read in another chat than the one at `url`. */
export function chatCapture(url: string, { readAt, title, turns, at }: Input<'captureChat'>): Capture | undefined {
  const conversation = conversationAt(url);
  if (!conversation || !URL.canParse(readAt) || conversationAt(readAt)?.id !== conversation.id) return undefined;
  const attribute = (turn: CapturedTurn): CapturedTurn =>
    conversation.isShared && turn.author === 'self' ? { ...turn, author: 'other' } : turn;
  const { origin, pathname } = new URL(url);
  return {
    kind: 'chat',
    conversation: conversation.id,
    url: origin + pathname,
    title,
    turns: turns.map(attribute),
    at,
  };
}
