import { isOrphaned } from '../protocol/deliver';
import { answerRequests } from '../protocol/page-requests';
import { boxRequests } from './box-requests';
import { watchChatOrPage } from './chats/follow/chat-or-page';
import { showsChatBox } from './chats/shows-chat-box';
import { formRequests } from './forms/frame-requests';
import { watchEntries } from './forms/watch-entries';
import { showsPdf } from './pages/document-info';
import { pageSign } from './pages/page-signs';
import { watchPage } from './pages/watch-page';
import { pageScope } from './scope/page-scope';

/** All that the extension does in a frame: it remembers the caret, and in a top frame it captures the page or chat. */
export function watchFrame(): void {
  pageScope.stop?.();
  const running = new AbortController();
  const { signal } = running;
  pageScope.stop = (): void => running.abort();
  for (const type of ['pointerdown', 'keydown', 'scroll', 'visibilitychange']) {
    addEventListener(type, () => isOrphaned() && running.abort(), { signal, capture: true, passive: true });
  }

  const isWebPage = window === top && location.protocol.startsWith('http') && document.body !== null;
  const watcher = isWebPage ? watchChatOrPage(watchPage, signal) : undefined;
  watchEntries(signal);

  answerRequests(
    {
      rulesChanged: async () => watcher?.reconsider(),
      describe: async () => ({
        sign: (await watcher?.chat())?.isTemporary() ? 'temporary-chat' : pageSign(),
        hasTextBox: showsChatBox(document),
        isPdf: showsPdf(),
      }),
      async readPage() {
        const readAt = location.href;
        const page = await pageScope.extract?.(true);
        return page && { readAt, ...page };
      },
      readChat: async () => (await watcher?.chat())?.readNow(),
      captureWholeChat: async () => (await watcher?.chat())?.captureWhole(),
      readSelection: async () => getSelection()?.toString() ?? '',
      ...formRequests,
      ...boxRequests(async () => watcher?.chat(), signal),
    },
    signal,
  );
}
