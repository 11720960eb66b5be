import { unlessAborted } from '../../../core/async/deadline';
import { holdsBlock } from '../../../core/suggestions/block-marks';
import type { InsertResult } from '../../../protocol/routes';
import type { ChatSite } from '../../../sites/chats/chat-site';
import { draftIn, textOf } from '../../editors/box-text';
import { caretIn, focusedEditor } from '../../editors/caret';
import { isByUser } from '../../editors/command';
import { readEditorDraft } from '../../editors/draft';
import { hurried, type Insertion, insertInto } from '../../editors/insert';
import { putBack } from '../../editors/put-back';
import { write } from '../../editors/write';
import { chatBoxOf } from '../any-site/sends';
import { isStreaming } from '../read-chat';
import { enterAgain, isSendKey, pressAgain, sendButtonOf } from './gesture';

/** With the insertion, a Send then waits 300 ms at most, unless the editor is slow to take the text or garbles it. */
const answerMs = 200;

type Sender = {
  site(): ChatSite | undefined;
  /** The chat box, while automatic context is on. */
  automaticBox(): HTMLElement | undefined;
  /** Asks for context, which comes to `addToSend` if there is any. */
  ask(ticket: string, editor: HTMLElement): void;
  /** The message is about to go out as the box now holds it. */
  sending(editor: HTMLElement): void;
};

export type AddToSend = (ticket: string, block: string) => Promise<InsertResult>;

type Hold = { ticket: string; add?(block: string): Promise<InsertResult> };

const tooLate: InsertResult = { inserted: false, reason: 'The message had gone out already.' };

/**
 * Holds each real Send back until context has gone in, and then repeats it. Only context ends the wait early, so its
 * length tells the page nothing about a memory that releases nothing.
 */
export function holdSends(sender: Sender, signal: AbortSignal): AddToSend {
  let hold: Hold | undefined;
  let enterBreaksLine = false;
  /** What the user has typed since the Send must not be taken back with the context. */
  let isTypedIn = false;

  /** False if the box no longer holds the message as it was written, with or without the context. */
  async function insertSuggestions(held: Hold, editor: HTMLElement): Promise<boolean> {
    const own = textOf(editor);
    let inserting: Promise<Insertion> | undefined;
    await unlessAborted(
      AbortSignal.timeout(answerMs),
      () =>
        new Promise<void>((arrived) => {
          held.add = (block): Promise<InsertResult> => {
            if (textOf(editor) !== own) return Promise.resolve(tooLate);
            inserting ??= insertInto(caretIn(editor), block, 'block', hurried);
            arrived();
            return inserting;
          };
          sender.ask(held.ticket, editor);
        }),
    );
    held.add = undefined;
    return !(await inserting)?.isDraftAltered;
  }

  async function intercept(event: Event, editor: HTMLElement, repeat: (box: HTMLElement) => unknown): Promise<void> {
    const [site, draft, address] = [sender.site(), draftIn(editor), location.href];
    if (!hold && (event.defaultPrevented || !draft || holdsBlock(draft) || (site && isStreaming(site)))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (hold) return;
    hold = { ticket: String(Math.random()) };
    isTypedIn = false;
    let isIntact = false;
    try {
      isIntact = await insertSuggestions(hold, editor);
    } finally {
      hold = undefined;
      // The site may have drawn its box anew. One that sends on another event than the one that was held has done so by now.
      const box = editor.isConnected ? editor : sender.automaticBox();
      if (isIntact && box && draftIn(box) && box.matches(':read-write') && location.href === address) {
        sender.sending(box);
        await repeat(box);
      }
    }
  }

  function onKey(event: KeyboardEvent): void {
    const editor = event.key === 'Enter' && event.isTrusted ? sender.automaticBox() : undefined;
    if (!editor || chatBoxOf(event) !== editor || !isSendKey(event, editor, sender.site())) return;
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (isPlain && enterBreaksLine) return;
    const own = readEditorDraft(editor);
    void intercept(event, editor, async (box) => {
      if ((await enterAgain(event, box, sender.site())) || !isPlain) return;
      enterBreaksLine = true;
      if (own && !isTypedIn) await putBack(box, own, () => isTypedIn);
      if (focusedEditor() === box) await write(box, '\n');
    });
  }

  function onClick(event: MouseEvent): void {
    const editor = event.isTrusted ? sender.automaticBox() : undefined;
    const pressed = editor && sendButtonOf(event, editor, sender.site());
    if (editor && pressed) void intercept(event, editor, () => pressAgain(pressed, sender.site()));
  }

  function onTyping(event: Event): void {
    isTypedIn ||= isByUser(event);
  }

  addEventListener('keydown', onKey, { signal, capture: true });
  addEventListener('click', onClick, { signal, capture: true });
  addEventListener('beforeinput', onTyping, { signal, capture: true, passive: true });
  return async (ticket, block) => (hold?.ticket === ticket && hold.add?.(block)) || tooLate;
}
