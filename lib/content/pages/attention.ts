import type { Reading } from '../../core/capture';

type Measures = Omit<Reading, 'at'>;

/** After this long without any input, the user has left the screen. */
const longestStillnessMs = 90_000;
const reportAfterMs = 5_000;

function depthOf(scroller: Element | null): number {
  if (!scroller || scroller.clientHeight < innerHeight / 2) return 0;
  return Math.min(1, (Math.abs(scroller.scrollTop) + scroller.clientHeight) / (scroller.scrollHeight || 1));
}

/**
 * Measures how closely the page is read until `signal` aborts. Reports come a little after the user has done something,
 * because one that is sent while the page unloads is often lost. No timer runs while they do nothing.
 */
export function watchAttention(report: (measures: Measures) => void, signal: AbortSignal): () => void {
  const listening = { signal, capture: true, passive: true };
  const measures = { seconds: 0, depth: 0, selections: 0, copies: 0 };
  const isVisible = (): boolean => document.visibilityState === 'visible';
  let since = isVisible() ? performance.now() : undefined;
  let selected = '';
  let pending: ReturnType<typeof setTimeout> | undefined;
  let reports = 0;

  function tick(): void {
    if (since !== undefined) measures.seconds += Math.min(performance.now() - since, longestStillnessMs) / 1000;
    since = isVisible() ? performance.now() : undefined;
  }

  function flush(): void {
    clearTimeout(pending);
    pending = undefined;
    tick();
    // An app that scrolls an inner box has a document that always fits the window.
    if (!signal.aborted) measures.depth ||= depthOf(document.scrollingElement);
    report({ ...measures, seconds: Math.round(measures.seconds) });
  }

  function onInput({ isTrusted, type, target }: Event): void {
    if (!isTrusted) return;
    tick();
    if (type === 'copy') measures.copies++;
    if (type === 'pointerup' || type === 'keyup') {
      const text = String(getSelection()).trim();
      // Widening or narrowing a selection does not make it another.
      if (text && !(selected && (text.includes(selected) || selected.includes(text)))) measures.selections++;
      selected = text;
    }
    pending ??= setTimeout(flush, reportAfterMs * Math.min(++reports, 6));
    if (type === 'scroll')
      measures.depth = Math.max(
        measures.depth,
        depthOf(target instanceof Element ? target : document.scrollingElement),
      );
  }

  // Scrolling counts only after input by the user, since a page may scroll by itself.
  const onScroll = (event: Event): void => (pending === undefined ? undefined : onInput(event));
  for (const type of ['wheel', 'touchmove', 'pointerdown', 'pointerup', 'keydown', 'keyup', 'copy'])
    addEventListener(type, onInput, listening);
  addEventListener('scroll', onScroll, listening);
  document.addEventListener('visibilitychange', () => (isVisible() ? tick() : flush()), listening);
  signal.addEventListener('abort', flush);
  return flush;
}
