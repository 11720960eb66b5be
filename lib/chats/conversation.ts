import type { ChatSite } from './chat-site';
import { chatgpt } from './sites/chatgpt';
import { claude } from './sites/claude';

const chatSites: ChatSite[] = [chatgpt, claude];

export type Conversation = { id: string; isShared: boolean };

export function chatSiteOf(url: string): ChatSite | undefined {
  const { hostname } = new URL(url);
  return chatSites.find(({ hosts }) => hosts.includes(hostname));
}

export function assistantNameAt(url: string | undefined): string | undefined {
  return url ? chatSiteOf(url)?.assistantName : undefined;
}

/** Nothing, for a chat that has no lasting id yet and for any other page. */
export function conversationAt(url: string): Conversation | undefined {
  const site = chatSiteOf(url);
  if (!site) return undefined;
  const { pathname } = new URL(url);
  const own = site.ownPath.exec(pathname)?.[1];
  if (own) return { id: `${site.name}:${own}`, isShared: false };
  const shared = site.sharedPath.exec(pathname)?.[1];
  return shared ? { id: `${site.name}:shared:${shared}`, isShared: true } : undefined;
}
