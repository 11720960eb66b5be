import type { ChatSite } from '../../../sites/chats/chat-site';
import { firstReadable } from '../read-chat';
import { bottomOf, scrollerOf, scrollRoomIn } from '../scroller';

const drawMs = 150;
const frameMs = 3_000;
/** How long the top of the chat is given to load older turns, each of two times. */
const loadMs = 1_200;
const overlapPx = 60;
const mostSteps = 5_000;

const wait = (ms: number): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Scrolls from a chat's end to its start in overlapping steps, calls `read` at each, and returns to where the user was.
 * It ends early in a hidden tab, where sites load nothing.
 */
export async function scrollThroughChat(
  site: ChatSite,
  read: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  const message = firstReadable(site);
  if (!message) return;
  const scroller = scrollerOf(message);
  const scrollBy = async (top: number): Promise<void> => {
    scroller.scrollBy({ top, behavior: 'instant' });
    // The list learns of the scrolling with the next frame, and may then draw in a timer. A hidden tab has no frames.
    await Promise.race([new Promise(requestAnimationFrame), wait(frameMs)]);
    await wait(drawMs);
  };
  const mayGoOn = (): boolean => !signal.aborted && scroller.isConnected && document.visibilityState === 'visible';
  const state = (): string => `${scroller.scrollHeight} ${firstReadable(site)?.textContent}`;
  const fromEnd = scrollRoomIn(scroller).below;

  for (let tries = 0; tries < 10 && scrollRoomIn(scroller).below > 0; tries++)
    await scrollBy(scrollRoomIn(scroller).below);
  for (let step = 0, triesAtTop = 0; step < mostSteps && triesAtTop < 2 && mayGoOn(); step++) {
    await read();
    if (scrollRoomIn(scroller).above > 0) {
      const first = firstReadable(site)?.getBoundingClientRect().top ?? bottomOf(scroller);
      await scrollBy(Math.min(first + overlapPx - bottomOf(scroller), -scroller.clientHeight / 2));
      continue;
    }
    const before = state();
    for (let waited = 0; waited < loadMs && state() === before; waited += drawMs) await wait(drawMs);
    triesAtTop = state() === before ? triesAtTop + 1 : 0;
    // Some lists load again only when the top is reached anew.
    if (triesAtTop === 1) await scrollBy(scroller.clientHeight).then(() => scrollBy(-scroller.scrollHeight));
  }
  if (!signal.aborted) await scrollBy(scrollRoomIn(scroller).below - fromEnd);
}
