import { clippedDraft } from '../protocol/drafts';
import type { PageRequests } from '../protocol/page-requests';
import type { ChatWatcher } from './chats/follow/watch-chat';
import { draftIn } from './editors/box-text';
import { type Caret, caretIn, refusalOf, watchCaret } from './editors/caret';
import { peekAtUndrawn } from './editors/undrawn-text';
import { pageScope } from './scope/page-scope';

type BoxRequests = Pick<PageRequests, 'findBox' | 'readDraft' | 'insert' | 'addToSend'>;

/** What a frame answers about its text boxes. */
export function boxRequests(chat: () => Promise<ChatWatcher | undefined>, signal: AbortSignal): BoxRequests {
  const lastCaret = watchCaret(signal);

  /**
   * The caret in the last focused box. In a chat, the message box is used if no other has had the focus, or if
   * `ofChat`.
   */
  async function caretFor(ofChat: boolean): Promise<Caret | undefined> {
    const chatBox = (await chat())?.box.editor();
    const last = lastCaret();
    if (last && (!ofChat || !chatBox || last.editor === chatBox)) return last;
    return chatBox && caretIn(chatBox);
  }

  return {
    async findBox(ofChat) {
      const [caret, box] = [await caretFor(ofChat), (await chat())?.box];
      if (!caret) return undefined;
      const { editor, focusedAt } = caret;
      return { focusedAt, origin, refusal: refusalOf(editor), ofChat: editor === box?.editor() && box.isWatched() };
    },
    async readDraft(ofChat) {
      const box = (await chat())?.box;
      if (ofChat) return box?.isWatched() ? box.read(box.editor()) : undefined;
      const editor = (await caretFor(false))?.editor;
      if (!editor || refusalOf(editor)) return undefined;
      const text = clippedDraft(peekAtUndrawn(editor) ?? draftIn(editor));
      return { text, turns: box?.read(editor).turns ?? [] };
    },
    async insert({ text, place = 'caret', ofChat = false }) {
      const caret = await caretFor(ofChat);
      if (caret && pageScope.insertInto) return pageScope.insertInto(caret, text, place);
      return { inserted: false, reason: 'The text box is gone. Click in one and try again.' };
    },
    addToSend: async (ticket, block) => (await chat())?.box.addToSend(ticket, block),
  };
}
