import type { CapturedTurn } from '../../core/capture';

/**
 * Whether the site's sidebar links to this chat, which shows that it is the user's own. Links within messages or to a
 * fragment do not count.
 */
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
