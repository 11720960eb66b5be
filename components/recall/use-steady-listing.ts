import type { RefObject } from 'preact';
import { useEffect, useReducer, useRef } from 'preact/hooks';
import { type Listing, movesUnasked } from './listing';

type Steady = { shown?: Listing; held: boolean; release(): void };

/**
 * Returns `latest`, except that an update which would move cards is held back while the pointer or the focus is in
 * `list`.
 */
export function useSteadyListing(latest: Listing | undefined, list: RefObject<HTMLElement | null>): Steady {
  const shown = useRef<Listing>(undefined);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const inUse = Boolean(list.current?.matches(':hover, :has(:focus-visible)'));
  const held = Boolean(inUse && shown.current && latest && movesUnasked(shown.current, latest));
  if (!held) shown.current = latest;
  useEffect(() => {
    const listening = new AbortController();
    // During the event, the focus has left one element but not yet reached the next.
    for (const leaving of ['pointerleave', 'focusout']) {
      list.current?.addEventListener(leaving, () => setTimeout(() => redraw()), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [list]);
  function release(): void {
    shown.current = undefined;
    redraw();
  }
  return { shown: shown.current, held, release };
}
