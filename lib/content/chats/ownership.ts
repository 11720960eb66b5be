import type { CapturedTurn } from '../../core/capture';

/** A site lists the user's own chats beside the one that is open. A link within a message, or to a part of it, is no such entry. */
export function isListedHere(messages: Element[]): boolean {
  const links = [
    ...document.querySelectorAll<HTMLAnchorElement>(':is(nav, aside, [role="navigation"], [class*="sidebar"]) a[href]'),
  ];
  return links.some(
    (link) => link.pathname === location.pathname && !link.hash && !messages.some((message) => message.contains(link)),
  );
}

/** In a chat that may be someone else's, only the prompts that the user was seen to send are theirs. */
export function withOwnPrompts(turns: CapturedTurn[], sentIds: Set<string>): CapturedTurn[] {
  return turns.map((turn) => (turn.author === 'self' && !sentIds.has(turn.id) ? { ...turn, author: 'other' } : turn));
}
