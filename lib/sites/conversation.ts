import type { ChatSite } from './chats/chat-site';
import { chatSites } from './chats/site-list';

/** `isGuess`: the path matches none of the `ChatSite`'s patterns, which sites change, but it ends in an id. */
export type Conversation = { id: string; isShared: boolean; isGuess?: boolean };

export function chatSiteOf(url: string): ChatSite | undefined {
  const { hostname } = new URL(url);
  return chatSites.find(({ hosts }) => hosts.includes(hostname));
}

export function isBuiltInChatAt(url: string): boolean {
  const site = chatSiteOf(url);
  return site !== undefined && !site.articlePath?.test(new URL(url).pathname);
}

/** `chatOrigins` are those that the user treats as chats. */
export function isChatAt(url: string, { chatOrigins }: { chatOrigins: string[] }): boolean {
  return isBuiltInChatAt(url) || chatOrigins.includes(new URL(url).origin);
}

export function assistantNameAt(url: string | undefined): string | undefined {
  return url ? chatSiteOf(url)?.assistantName : undefined;
}

/** Undefined for a chat that has no lasting id yet, and for any other page. */
export function conversationAt(url: string, site: ChatSite | undefined = chatSiteOf(url)): Conversation | undefined {
  if (!site) return undefined;
  const { pathname } = new URL(url);
  const idOf = (id: string): string => `${site.name}:${id}`.slice(0, 200);
  const own = site.ownPath.exec(pathname)?.[1];
  if (own) return { id: idOf(own), isShared: false };
  const shared = site.sharedPath?.exec(pathname)?.[1];
  if (shared) return { id: idOf(`shared:${shared}`), isShared: true };
  const guess = site.hosts.length > 0 && /\/([\da-f-]{36})\/?$/.exec(pathname)?.[1];
  if (!guess) return undefined;
  const isShared = /share|public/.test(pathname);
  return { id: idOf(isShared ? `shared:${guess}` : guess), isShared, isGuess: true };
}

/** On any other site: the part of the address that names one chat, if it holds something like an id. */
export function threadAt(url: string): string | undefined {
  const { pathname, searchParams, hash } = new URL(url);
  const isId = (part: string): boolean => /^(?:\d+|(?=.*\d)[\w-]{8,})$/.test(part);
  const path = pathname + (/^#[/!]/.test(hash) ? hash.split('?')[0] : '');
  const named = [...searchParams].find(([key, id]) => /^(?:c|id|chat|thread|conv|session)/i.test(key) && isId(id));
  if (named) return `${path}?${named.join('=')}`.slice(-120);
  return path.split('/').some(isId) ? path.slice(-120) : undefined;
}
