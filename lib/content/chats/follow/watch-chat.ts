import { deliver, isOrphaned } from '../../../protocol/deliver';
import type { CapturePermission } from '../../../protocol/routes';
import { watchExchanges } from '../any-site/watch-exchanges';
import { type ChatBox, watchChatBox } from '../box/watch-chat-box';
import { isTemporaryHere, siteHere } from '../this-site';
import { followAnySite } from './follow-any-site';
import { followKnownSite } from './follow-known-site';
import type { ChatFollower, FollowerHost } from './follower';

/** A turn is captured only after two readings, this far apart, have found the same text. */
const lookEveryMs = 700;
const clickToNavigationMs = 2_000;

export type ChatWatcher = Pick<ChatFollower, 'readNow'> & {
  /** Asks again whether this chat may be captured. */
  reconsider(): Promise<void>;
  isTemporary(): boolean;
  box: ChatBox;
  /** Starts scrolling through the chat. False where its messages cannot be told apart. */
  captureWhole(): boolean;
};

function isTyping({ target }: MutationRecord): boolean {
  const element = target instanceof Element ? target : target.parentElement;
  return element instanceof HTMLElement && element.isContentEditable;
}

/** Captures the turns of each chat that this document shows, as they finish. Sets no timer while nothing changes. */
export function watchChat(signal: AbortSignal): ChatWatcher {
  let site = siteHere();
  let permission: CapturePermission = 'no';
  let linkClickedAt = Number.NEGATIVE_INFINITY;
  let nextLook: ReturnType<typeof setTimeout> | undefined;

  const isTemporary = (): boolean => isTemporaryHere(site) || follower.isPrivate?.() === true;
  const exchanges = watchExchanges(
    {
      isWanted: () => permission === 'yes' && follower.needsExchanges() && !isTemporary(),
      attempted: (attempt) => follower.onAttempt?.(attempt, permission === 'paused'),
      startedOver: () => follower.onStartOver?.(),
      changed: lookSoon,
    },
    signal,
  );
  const host: FollowerHost = { exchanges, lookSoon, askPermission };
  let follower = site ? followKnownSite(site, host) : followAnySite(host);
  const box = watchChatBox(
    {
      site: () => site,
      isAllowed: () => permission === 'yes' && !isTemporary(),
      turns: () => follower.readNow().turns,
      attempted: exchanges.attempted,
    },
    signal,
  );

  const observer = new MutationObserver((changes) => {
    if (isOrphaned()) setPermission('no');
    else if (!changes.every(isTyping)) lookSoon();
  });

  function look(): void {
    nextLook = undefined;
    // A self-hosted app shows what it is only once it has drawn itself.
    if (!site) {
      site = siteHere();
      if (site) follower = followKnownSite(site, host);
    }
    box.lookSoon();
    if (isTemporary()) return;
    if (permission === 'paused') follower.withhold?.();
    else follower.look();
  }

  /** Call before the pause, the chat or the page ends, while the turns of the pause can still be read. */
  function withholdIfPaused(): void {
    if (permission === 'paused' && !isTemporary()) follower.withhold?.();
  }

  function lookSoon(): void {
    if (permission !== 'no') nextLook ??= setTimeout(look, lookEveryMs);
  }

  function setPermission(next: CapturePermission): void {
    withholdIfPaused();
    permission = signal.aborted ? 'no' : next;
    if (permission !== 'yes') exchanges.interrupt();
    if (permission !== 'no') {
      const attributeFilter = [
        'id',
        'class',
        'aria-label',
        'aria-busy',
        'data-testid',
        'data-is-streaming',
        'data-message-id',
        'data-turn-key',
      ];
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter });
      return;
    }
    observer.disconnect();
    clearTimeout(nextLook);
    nextLook = undefined;
  }

  // A chat is followed while hidden too: answers often finish after the user has switched tabs.
  async function askPermission(): Promise<void> {
    setPermission((await deliver('mayCapture', {})) ?? 'no');
  }

  async function reconsider(): Promise<void> {
    await askPermission();
    lookSoon();
    await box.reconsider();
  }

  function onNavigation({ navigationType, timeStamp, from }: NavigationCurrentEntryChangeEvent): void {
    const userLeft = navigationType === 'traverse' || timeStamp - linkClickedAt < clickToNavigationMs;
    follower.onNavigation(from.url ?? location.href, userLeft);
    linkClickedAt = Number.NEGATIVE_INFINITY;
    void reconsider();
  }

  function onClick({ target, timeStamp }: Event): void {
    if (!(target instanceof Element && target.closest('a[href]'))) return;
    linkClickedAt = timeStamp;
    withholdIfPaused();
  }

  function captureWhole(): boolean {
    if (permission !== 'yes' || isTemporary() || !follower.captureWhole || !follower.readNow().turns.length)
      return false;
    void follower.captureWhole(signal);
    return true;
  }

  navigation.addEventListener('currententrychange', onNavigation, { signal });
  addEventListener('click', onClick, { signal, capture: true });
  // Scrolling to the top can reveal that no earlier turns exist, without any change to the DOM.
  addEventListener('scrollend', lookSoon, { signal, capture: true, passive: true });
  addEventListener('pagehide', withholdIfPaused, { signal });
  document.addEventListener('visibilitychange', reconsider, { signal });
  signal.addEventListener('abort', () => setPermission('no'));
  void reconsider();
  return { reconsider, isTemporary, box, captureWhole, readNow: () => follower.readNow() };
}

declare module '../../scope/page-scope' {
  interface PageScope {
    watchChat?: (signal: AbortSignal) => ChatWatcher;
  }
}
