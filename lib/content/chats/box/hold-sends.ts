import { unlessAborted } from '../../../core/async/deadline';
import { holdsBlock } from '../../../core/suggestions/block-marks';
import type { InsertResult } from '../../../protocol/routes';
import type { ChatSite } from '../../../sites/chats/chat-site';
import { boxTextOf, draftIn } from '../../editors/box-text';
import { caretIn, focusedEditor } from '../../editors/caret';
import { isByUser } from '../../editors/command';
import { readEditorDraft } from '../../editors/draft';
import { type InsertOutcome, insertInto, sendPace } from '../../editors/insert';
import { restoreDraft } from '../../editors/restore-draft';
import { writeToEditor } from '../../editors/write';
import { chatBoxOf } from '../any-site/sends';
import { isStreaming } from '../read-chat';
import { enterAgain, isSendKey, pressAgain, sendButtonOf } from './send-gestures';

/**
 * How long a Send waits for suggestions. With the insertion that makes 300 ms at most, unless the editor is slow or
 * garbles the text.
 */
const answerMs = 200;

type SendHost = {
  site(): ChatSite | undefined;
  /** The chat box, while automatic context is on. */
  automaticBox(): HTMLElement | undefined;
  /** Asks the background for suggestions. If any are released, they arrive through `addToSend`. */
  ask(ticket: string, editor: HTMLElement): void;
  /** The message is about to go out as the box now holds it. */
  sending(editor: HTMLElement): void;
};

export type AddToSend = (ticket: string, block: string) => Promise<InsertResult>;

type Hold = { ticket: string; add?(block: string): Promise<InsertResult> };

const tooLate: InsertResult = { inserted: false, reason: 'The message had gone out already.' };

/**
 * Where automatic context is on, holds back each Send by the user until suggestions are inserted, and then repeats it.
 * The wait ends early only when something is released, so its length reveals nothing otherwise.
 */
export function holdSends(sender: SendHost, signal: AbortSignal): AddToSend {
  let hold: Hold | undefined;
  let enterBreaksLine = false;
  /** The user has typed since the Send, so the draft must not be restored over it. */
  let isTypedIn = false;

  /** False if the box no longer holds the message as it was written, with or without the context. */
  async function insertSuggestions(held: Hold, editor: HTMLElement): Promise<boolean> {
    const own = boxTextOf(editor);
    let inserting: Promise<InsertOutcome> | undefined;
    await unlessAborted(
      AbortSignal.timeout(answerMs),
      () =>
        new Promise<void>((arrived) => {
          held.add = (block): Promise<InsertResult> => {
            if (boxTextOf(editor) !== own) return Promise.resolve(tooLate);
            inserting ??= insertInto(caretIn(editor), block, 'block', sendPace);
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
      // The site may have replaced its box. A site that sends on another event than the held one has emptied the box by
      // now.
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
      if (own && !isTypedIn) await restoreDraft(box, own, () => isTypedIn);
      if (focusedEditor() === box) await writeToEditor(box, '\n');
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
