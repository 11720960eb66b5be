import type { CapturedTurn } from '../../../core/capture';
import { deliver, isOrphaned } from '../../../protocol/deliver';
import { clipped, draftLimits, type PageDraft } from '../../../protocol/drafts';
import type { Route, RouteInput } from '../../../protocol/routes';
import { send } from '../../../protocol/send';
import type { ChatSite } from '../../../sites/chats/chat-site';
import { draftIn } from '../../editors/box-text';
import { focusedEditor } from '../../editors/caret';
import { chatBoxOf, type SendAttempt, watchChatSends } from '../any-site/sends';
import { composerOf } from '../read-chat';
import { type AddToSend, holdSends } from './hold-sends';

const pauseMs = 250;
/** Steady typing is handed in this often, so that context is ready when it ends. */
const longestWaitMs = 1_000;
/** Under the 30 s after which the browser stops the background, and with it drops what was prepared for Send. */
const remindEveryMs = 20_000;

type Chat = {
  site(): ChatSite | undefined;
  /** The site's rules, the pause and the chat itself allow capture. */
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

/** A draft that is lost is not sent again: the next one replaces it. */
function tell<R extends Route>(route: R, input: RouteInput<R>): void {
  send(route, input).catch(() => undefined);
}

/** Hands in the draft while it is written. The background answers nothing that depends on the memory. */
export function watchChatBox(chat: Chat, signal: AbortSignal): ChatBox {
  let used: HTMLElement | undefined;
  let isAutomatic = false;
  let handedIn: string | undefined;
  let attempt: (SendAttempt & { readAt: string }) | undefined;
  let waitingSince: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isWatched = (): boolean => !signal.aborted && !isOrphaned() && chat.isAllowed();

  /** Where the site's own box cannot be found, any that the user has been in. */
  function editor(): HTMLElement | undefined {
    const site = chat.site();
    const composer = site && composerOf(site);
    if (used?.isConnected && (!composer || composer.contains(used))) return used;
    return composer instanceof HTMLElement ? composer : undefined;
  }

  function read(box: HTMLElement | undefined): PageDraft {
    const turns = chat.turns().slice(-draftLimits.turns);
    return {
      text: box ? clipped(draftIn(box)) : '',
      turns: turns.map(({ author, text }) => ({ author, text: clipped(text) })),
    };
  }

  function noteIfSent(): void {
    if (!attempt || draftIn(attempt.editor)) return;
    if (isWatched()) tell('noteSend', { readAt: attempt.readAt, text: clipped(attempt.text) });
    attempt = undefined;
  }

  function look(isReminder = false): void {
    waitingSince = undefined;
    noteIfSent();
    const draft = isWatched() ? read(editor()) : undefined;
    const written = JSON.stringify(draft);
    if (isReminder || written !== handedIn) tell('noteDraft', { draft });
    handedIn = written;
    if (isAutomatic && draft?.text && document.hasFocus()) timer = setTimeout(look, remindEveryMs, true);
  }

  function lookSoon(): void {
    clearTimeout(timer);
    if (!handedIn && !isWatched()) return;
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

  /** The background may have dropped the draft meanwhile: it stops when idle, and keeps none during a pause. */
  function prepare(): void {
    handedIn &&= 'outdated';
    if (isWatched() && focusedEditor() && focusedEditor() === editor()) tell('warmUp', {});
    lookSoon();
  }

  function onUse(event: Event): void {
    const box = chatBoxOf(event);
    if (!box) return;
    used = box;
    if (event.type === 'focusin') prepare();
    else lookSoon();
  }

  async function reconsider(): Promise<void> {
    isAutomatic = isWatched() && (await deliver('isAutomatic', {})) === true;
    prepare();
  }

  watchChatSends({ attempted, editing }, signal);
  for (const type of ['focusin', 'input', 'keyup']) {
    addEventListener(type, onUse, { signal, capture: true, passive: true });
  }
  const addToSend = holdSends(
    {
      site: chat.site,
      automaticBox: () => (isAutomatic && isWatched() ? editor() : undefined),
      ask: (ticket, box) => tell('askForSend', { ticket, draft: read(box) }),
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
