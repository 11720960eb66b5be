import type { CapturedTurn } from '../../../core/capture';
import { deliver, isOrphaned } from '../../../protocol/deliver';
import { clippedDraft, draftLimits, type PageDraft } from '../../../protocol/drafts';
import type { Route, RouteInput } from '../../../protocol/routes';
import { send } from '../../../protocol/send';
import type { ChatSite } from '../../../sites/chats/chat-site';
import { draftIn } from '../../editors/box-text';
import { focusedEditor } from '../../editors/caret';
import { chatBoxOf, type SendAttempt, watchChatSends } from '../any-site/sends';
import { composerOf } from '../read-chat';
import { type AddToSend, holdSends } from './hold-sends';

const pauseMs = 250;
/** During steady typing the draft is still sent this often, so that suggestions are ready when it ends. */
const longestWaitMs = 1_000;
/**
 * The draft is sent again this often. After 30 s without a message the browser stops the background, which loses its
 * suggestions.
 */
const remindEveryMs = 20_000;

type Chat = {
  site(): ChatSite | undefined;
  /** Whether the site's rules, the pause and the chat itself allow capture. */
  isAllowed(): boolean;
  turns(): CapturedTurn[];
  attempted(attempt: SendAttempt): void;
};

export type ChatBox = {
  editor(): HTMLElement | undefined;
  isWatched(): boolean;
  read(editor: HTMLElement | undefined): PageDraft;
  /** Call when the page may have changed. */
  lookSoon(): void;
  /** Call when the rules may have changed. */
  reconsider(): Promise<void>;
  addToSend: AddToSend;
};

/** Sends without retrying, since the next draft replaces a lost one. */
function sendOnce<R extends Route>(route: R, input: RouteInput<R>): void {
  send(route, input).catch(() => undefined);
}

/** Sends the chat's draft to the background as it is typed. No reply depends on what the memory holds. */
export function watchChatBox(chat: Chat, signal: AbortSignal): ChatBox {
  let used: HTMLElement | undefined;
  let isAutomatic = false;
  let lastSentDraft: string | undefined;
  let attempt: (SendAttempt & { readAt: string }) | undefined;
  let waitingSince: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isWatched = (): boolean => !signal.aborted && !isOrphaned() && chat.isAllowed();

  /** The site's message box, or if that cannot be found, the last box that the user was in. */
  function editor(): HTMLElement | undefined {
    const site = chat.site();
    const composer = site && composerOf(site);
    if (used?.isConnected && (!composer || composer.contains(used))) return used;
    return composer instanceof HTMLElement ? composer : undefined;
  }

  function read(box: HTMLElement | undefined): PageDraft {
    const turns = chat.turns().slice(-draftLimits.turns);
    return {
      text: box ? clippedDraft(draftIn(box)) : '',
      turns: turns.map(({ author, text }) => ({ author, text: clippedDraft(text) })),
    };
  }

  function noteIfSent(): void {
    if (!attempt || draftIn(attempt.editor)) return;
    if (isWatched()) sendOnce('noteSend', { readAt: attempt.readAt, text: clippedDraft(attempt.text) });
    attempt = undefined;
  }

  function look(isReminder = false): void {
    waitingSince = undefined;
    noteIfSent();
    const draft = isWatched() ? read(editor()) : undefined;
    const written = JSON.stringify(draft);
    if (isReminder || written !== lastSentDraft) sendOnce('noteDraft', { draft });
    lastSentDraft = written;
    if (isAutomatic && draft?.text && document.hasFocus()) timer = setTimeout(look, remindEveryMs, true);
  }

  function lookSoon(): void {
    clearTimeout(timer);
    if (!lastSentDraft && !isWatched()) return;
    waitingSince ??= Date.now();
    timer = setTimeout(look, Math.min(pauseMs, waitingSince + longestWaitMs - Date.now()));
  }

  function attempted(made: SendAttempt): void {
    attempt = made.editor === editor() ? { ...made, readAt: location.href } : attempt;
    lookSoon();
  }

  function editing(): void {
    noteIfSent();
    attempt = undefined;
  }

  /**
   * Warms up the model and sends the draft again. The background loses drafts when it is unloaded and during a pause.
   */
  function warmUpAndResend(): void {
    lastSentDraft &&= 'outdated';
    if (isWatched() && focusedEditor() && focusedEditor() === editor()) sendOnce('warmUp', {});
    lookSoon();
  }

  function onUse(event: Event): void {
    const box = chatBoxOf(event);
    if (!box) return;
    used = box;
    if (event.type === 'focusin') warmUpAndResend();
    else lookSoon();
  }

  async function reconsider(): Promise<void> {
    isAutomatic = isWatched() && (await deliver('isAutomatic', {})) === true;
    warmUpAndResend();
  }

  watchChatSends({ attempted, editing }, signal);
  for (const type of ['focusin', 'input', 'keyup']) {
    addEventListener(type, onUse, { signal, capture: true, passive: true });
  }
  const addToSend = holdSends(
    {
      site: chat.site,
      automaticBox: () => (isAutomatic && isWatched() ? editor() : undefined),
      ask: (ticket, box) => sendOnce('askForSend', { ticket, draft: read(box) }),
      sending(box) {
        const made = { editor: box, text: draftIn(box), at: Date.now() };
        attempted(made);
        chat.attempted(made);
      },
    },
    signal,
  );
  return { editor, isWatched, read, lookSoon, reconsider, addToSend };
}
