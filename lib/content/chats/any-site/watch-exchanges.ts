import type { CapturedTurn } from '../../../core/capture';
import { draftIn } from '../../editors/box-text';
import { type BusySigns, busySigns } from './busy';
import { newEcho } from './echo';
import { WatchedExchange } from './exchange';
import { pageText, type TextPiece } from './page-text';
import { type SendAttempt, watchChatSends } from './sends';

const lookEveryMs = 350;
const confirmEveryMs = 80;
/** A message that has not shown up in the chat after this long was not sent. */
const echoMs = 15_000;
/** Some boxes keep their text until the answer is there. */
const emptyingMs = 30_000;

type ExchangeEvents = {
  /** Whether messages are to be followed now. */
  isWanted(): boolean;
  attempted(attempt: SendAttempt): void;
  /** A message was sent into a page that shows nothing of the earlier ones. */
  startedOver(): void;
  changed(): void;
};

export type ExchangeWatcher = {
  /** The messages sent so far, and those of their answers that have finished. */
  turns(): CapturedTurn[];
  /** Ends the chat, and returns its turns. */
  leave(): CapturedTurn[];
  /** Stops reading the answers that are under way. */
  interrupt(): void;
  /** For a Send that was held back and is now repeated, perhaps with more text. */
  attempted(attempt: SendAttempt): void;
};

type Pending = SendAttempt & { before: TextPiece[]; signs: BusySigns; wasEmptied?: boolean };

/**
 * Follows a chat without knowing its markup. A message counts as sent when, after Enter or a click, it leaves its box
 * and shows up in the page. Until then it is a draft, and is held only here.
 */
export function watchExchanges(events: ExchangeEvents, signal: AbortSignal): ExchangeWatcher {
  let all: WatchedExchange[] = [];
  let open: WatchedExchange[] = [];
  let pending: Pending | undefined;
  let sent: Pick<Pending, 'editor' | 'signs'> | undefined;
  let nextLook: ReturnType<typeof setTimeout> | undefined;
  const observer = new MutationObserver(() => lookIn(lookEveryMs));
  const turns = (): CapturedTurn[] => all.flatMap((exchange) => exchange.turns());

  function lookIn(ms: number): void {
    nextLook ??= setTimeout(look, ms);
  }

  function confirm(attempt: Pending): void {
    const { editor, text, before, signs, at } = attempt;
    attempt.wasEmptied ||= draftIn(editor) === '' || !editor.checkVisibility();
    const isLocked = editor.matches(':disabled, [readonly]');
    const pieces = attempt.wasEmptied || isLocked ? pageText(editor).pieces : undefined;
    const echo = pieces && newEcho(before, pieces, text, editor);
    if (echo || Date.now() - at > (pieces ? echoMs : emptyingMs)) pending = undefined;
    if (!echo) return;
    if (all.at(-1)?.isShownIn(before) === false) events.startedOver();
    const exchange = new WatchedExchange(text, before, pieces, echo);
    // Busy signs are compared with the count at rest. A message that was sent during an answer does not give that
    // count.
    sent = {
      editor,
      signs: open.at(-1)?.isWaiting ? (sent && sent.signs.sure < signs.sure ? sent.signs : signs) : signs,
    };
    all.push(exchange);
    open.push(exchange);
  }

  function read(): void {
    if (!sent || !open.length) return;
    const page = pageText(sent.editor);
    const watched = { subtree: true, childList: true, characterData: true, attributes: true };
    for (const root of page.roots) observer.observe(root, watched);
    const { sure, animations } = busySigns(page, sent.editor);
    let view = {
      pieces: page.pieces,
      limit: page.pieces.length,
      isBusy: sure > sent.signs.sure,
      isAnimated: animations > sent.signs.animations,
    };
    for (const exchange of open.toReversed()) {
      view = { ...view, limit: exchange.look(view, Date.now()), isBusy: false, isAnimated: false };
    }
    // Keep the exchanges after one that is unfinished, since they mark where its answer ends.
    open = open.slice(open.findIndex(({ isWaiting }) => isWaiting));
  }

  function look(): void {
    clearTimeout(nextLook);
    nextLook = undefined;
    if (signal.aborted || !events.isWanted()) {
      interrupt();
      return;
    }
    const was = JSON.stringify(turns().slice(-6));
    if (pending) confirm(pending);
    read();
    if (JSON.stringify(turns().slice(-6)) !== was) events.changed();
    if (pending) lookIn(Date.now() - pending.at < 1_000 ? confirmEveryMs : lookEveryMs);
    else if (open.some(({ isWaiting }) => isWaiting)) lookIn(lookEveryMs);
  }

  function interrupt(): void {
    [open, pending] = [[], undefined];
    observer.disconnect();
  }

  function attempted(attempt: SendAttempt): void {
    events.attempted(attempt);
    if (!events.isWanted()) return;
    // The next message may push the last answer out of a virtual list.
    look();
    const page = pageText(attempt.editor);
    pending = { ...attempt, before: page.pieces, signs: busySigns(page, attempt.editor) };
    clearTimeout(nextLook);
    nextLook = setTimeout(look);
  }

  function editing(): void {
    if (pending) confirm(pending);
    if (pending && !pending.wasEmptied) pending = undefined;
  }

  function leave(): CapturedTurn[] {
    for (const exchange of open) exchange.leave();
    const last = turns();
    [all, open] = [[], []];
    observer.disconnect();
    return last;
  }

  watchChatSends({ attempted, editing }, signal);
  signal.addEventListener('abort', interrupt);
  return { turns, leave, interrupt, attempted };
}
