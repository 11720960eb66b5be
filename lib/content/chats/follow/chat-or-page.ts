import { deliver } from '../../../protocol/deliver';
import { pageScope } from '../../scope/page-scope';
import type { ChatWatcher } from './watch-chat';

type TopWatcher = {
  /** Call when the rules have changed. */
  reconsider(): Promise<void>;
  /** Undefined while this document is watched as a page. */
  chat(): Promise<ChatWatcher | undefined>;
};

/**
 * Watches a document as a page until the background, asked when it comes into view or changes its path, says that it is
 * a chat and injects the chat reader.
 */
export function watchChatOrPage(watchPage: (signal: AbortSignal) => () => void, signal: AbortSignal): TopWatcher {
  let role = new AbortController();
  const roleSignal = (): AbortSignal => AbortSignal.any([signal, role.signal]);
  let current: { chat?: ChatWatcher; reconsider(): unknown } = { reconsider: watchPage(roleSignal()) };
  let asking: Promise<void> = Promise.resolve();

  async function ask(): Promise<void> {
    const isChat = await deliver('loadChatReader', { isLoaded: pageScope.watchChat !== undefined });
    if (signal.aborted || isChat === undefined || isChat === (current.chat !== undefined)) return;
    role.abort();
    role = new AbortController();
    const chat = isChat ? pageScope.watchChat?.(roleSignal()) : undefined;
    current = { chat, reconsider: chat?.reconsider ?? watchPage(roleSignal()) };
  }

  function askInView(): Promise<void> {
    if (document.visibilityState === 'visible') asking = asking.then(ask);
    return asking;
  }

  /** One app may show both chats and articles. */
  function onNavigation({ from }: NavigationCurrentEntryChangeEvent): void {
    if (from.url && new URL(from.url).pathname !== location.pathname) void askInView();
  }

  document.addEventListener('visibilitychange', askInView, { signal });
  navigation.addEventListener('currententrychange', onNavigation, { signal });
  void askInView();
  return {
    async reconsider() {
      await askInView();
      await current.reconsider();
    },
    chat: () => asking.then(() => current.chat),
  };
}
