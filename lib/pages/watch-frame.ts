import { showsChatBox } from '../chats/chat-box';
import { watchChatOrPage } from '../chats/chat-or-page';
import { watchCaret } from '../editors/caret';
import { pageSign } from '../privacy/page-signs';
import { isOrphaned } from '../protocol/deliver';
import { answerRequests } from '../protocol/page-requests';
import { pageScope } from '../protocol/page-scope';
import type { InsertResult } from '../protocol/routes';
import { showsPdf } from './extracted';
import { watchPage } from './watch-page';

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
  const caret = watchCaret(signal);

  async function insert(text: string): Promise<InsertResult> {
    const place = caret();
    if (place && pageScope.insertAtCaret) return pageScope.insertAtCaret(place, text);
    return { inserted: false, reason: 'The text box is gone. Click in one and try again.' };
  }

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
      caretTime: async () => caret()?.focusedAt,
      insert,
    },
    signal,
  );
}
