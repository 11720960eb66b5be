import type { CapturedTurn } from '../memory/capture';
import { isTemporaryChatAddress } from '../privacy/private-addresses';
import { deliver, isOrphaned } from '../protocol/deliver';
import type { Permission } from '../protocol/routes';
import type { ChatSite } from './chat-site';
import { conversationAt } from './conversation';
import { Ledger } from './ledger';
import { isStreaming, messageElements, readTurns } from './read-chat';
import { answerIdOf } from './turns';

/** A turn is kept only after two looks, this far apart, have found the same text. */
const lookEveryMs = 700;
const clickToNavigationMs = 2_000;

export type ChatWatcher = {
  /** Asks again whether this chat may be captured. */
  reconsider(): Promise<void>;
  /** The finished turns that the page shows. */
  readNow(): { title: string; turns: CapturedTurn[] };
};

/** A message that was in the page when the user left its chat. */
type Leftover = { element: Element; text: string; from: string | undefined };

function isTyping({ target }: MutationRecord): boolean {
  const element = target instanceof Element ? target : target.parentElement;
  return element instanceof HTMLElement && element.isContentEditable;
}

/** Captures the turns of each chat that this document shows, as they finish. Sets no timer while nothing changes. */
export function watchChat(site: ChatSite, signal: AbortSignal): ChatWatcher {
  let conversation = conversationAt(location.href)?.id;
  let hasBeenSeen = false;
  let permission: Permission = 'no';
  let linkClickedAt = Number.NEGATIVE_INFINITY;
  let leftovers: Leftover[] = [];
  let lastLook = new Map<string, string>();
  let ledger = new Ledger();
  let nextLook: ReturnType<typeof setTimeout> | undefined;
  // One at a time, so that a retried capture cannot land on top of a newer one.
  let sending: Promise<unknown> = Promise.resolve();

  const observer = new MutationObserver((changes) => {
    if (isOrphaned()) setPermission('no');
    else if (!changes.every(isTyping)) lookSoon();
  });

  function readNow(): ReturnType<ChatWatcher['readNow']> {
    leftovers = leftovers.filter(({ element }) => element.isConnected);
    // An app that reuses the elements has drawn the new chat once any of them says something else.
    if (leftovers.some(({ element, text }) => !element.textContent.startsWith(text))) leftovers = [];
    const old = new Set(leftovers.map(({ element }) => element));
    const elements = messageElements(site).filter((element) => !old.has(element));
    return { title: document.title.replace(site.titleNoise, '').slice(0, 300), turns: readTurns(site, elements) };
  }

  function look(): void {
    nextLook = undefined;
    if (!conversation) return;
    if (isStreaming(site)) ledger.noteWriting();
    if (permission === 'paused') withholdNews();
    else storeSteadyTurns();
  }

  function withholdNews(): void {
    const news = ledger.newsAmong(readNow().turns);
    // An answer repeats its prompt, and may finish after the pause has ended.
    const ids = news.flatMap(({ id, author }) => (author === 'self' ? [id, answerIdOf(id)] : [id]));
    const withheld = { readAt: location.href, ids };
    if (ids.length) sending = sending.then(() => deliver('withholdTurns', withheld));
  }

  function storeSteadyTurns(): void {
    const { title, turns } = readNow();
    const steady = turns.filter(({ id, text }) => lastLook.get(id) === text);
    lastLook = new Map(turns.map(({ id, text }) => [id, text]));
    if (steady.length < turns.length) lookSoon();
    if (!ledger.hasNews(title, steady)) return;
    const [visit, news] = [ledger, ledger.newsAmong(steady)];
    const capture = { readAt: location.href, title, turns: steady, at: visit.enter(title, steady, Date.now()) };
    sending = sending.then(async () => {
      if (await deliver('captureChat', capture)) return;
      visit.retract(news);
      await askPermission();
    });
  }

  function lookSoon(): void {
    if (permission !== 'no') nextLook ??= setTimeout(look, lookEveryMs);
  }

  function setPermission(next: Permission): void {
    if (conversation && [permission, next].includes('paused')) withholdNews();
    permission = signal.aborted ? 'no' : next;
    if (permission !== 'no') {
      const attributeFilter = ['aria-label', 'data-testid', 'data-is-streaming', 'data-message-id', 'data-turn-key'];
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });
      return;
    }
    observer.disconnect();
    clearTimeout(nextLook);
    nextLook = undefined;
  }

  async function askPermission(): Promise<void> {
    // Once seen, a chat is followed while hidden too: answers often finish after the user has switched tabs.
    hasBeenSeen ||= document.visibilityState === 'visible';
    setPermission((hasBeenSeen && (await deliver('mayCapture', {}))) || 'no');
  }

  async function reconsider(): Promise<void> {
    await askPermission();
    lookSoon();
  }

  function onNavigation({ navigationType, timeStamp, from }: NavigationCurrentEntryChangeEvent): void {
    const next = conversationAt(location.href)?.id;
    const wasTemporary = isTemporaryChatAddress(new URL(from.url ?? location.href));
    const userLeft = navigationType === 'traverse' || timeStamp - linkClickedAt < clickToNavigationMs;
    const gainedItsId = !conversation && !wasTemporary && !userLeft;
    if (!gainedItsId && (next !== conversation || !next)) {
      const marked = new Set(leftovers.map(({ element }) => element));
      const fresh = messageElements(site).filter((element) => !marked.has(element));
      leftovers.push(...fresh.map((element) => ({ element, text: element.textContent, from: conversation })));
    }
    if (next !== conversation) {
      leftovers = leftovers.filter((leftover) => !next || leftover.from !== next);
      conversation = next;
      lastLook = new Map();
      ledger = new Ledger();
    }
    linkClickedAt = Number.NEGATIVE_INFINITY;
    void reconsider();
  }

  function onClick({ target, timeStamp }: Event): void {
    if (target instanceof Element && target.closest('a[href]')) linkClickedAt = timeStamp;
  }

  navigation.addEventListener('currententrychange', onNavigation, { signal });
  addEventListener('click', onClick, { signal, capture: true });
  document.addEventListener('visibilitychange', reconsider, { signal });
  signal.addEventListener('abort', () => setPermission('no'));
  void reconsider();
  return { reconsider, readNow };
}
