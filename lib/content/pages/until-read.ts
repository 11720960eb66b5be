const dwellMs = 4_000;
const scrollAfterInputMs = 1_000;

/**
 * Resolves once the user has looked at the page for some seconds on end, or has scrolled it or selected text in it.
 * Never resolves after `signal` aborts. Without `byDwelling`, looking is not enough and no timer is set.
 */
export function untilRead(signal: AbortSignal, byDwelling: boolean): Promise<void> {
  const done = new AbortController();
  const listening = { signal: AbortSignal.any([signal, done.signal]), capture: true, passive: true };
  let dwelling: ReturnType<typeof setTimeout> | undefined;
  let inputAt = Number.NEGATIVE_INFINITY;

  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(dwelling);
      done.abort();
      if (!signal.aborted) resolve();
    };
    const dwell = (): void => {
      clearTimeout(dwelling);
      if (byDwelling && document.visibilityState === 'visible') dwelling = setTimeout(finish, dwellMs);
    };
    // A page's own scrolling fires trusted events too, so a scroll counts only right after the user's input.
    const noteInput = (event: Event): void => {
      if (event.isTrusted) inputAt = event.timeStamp;
    };
    const onScroll = (event: Event): void => {
      if (event.isTrusted && event.timeStamp - inputAt < scrollAfterInputMs) finish();
    };
    const onRelease = (event: Event): void => {
      if (event.isTrusted && getSelection()?.isCollapsed === false) finish();
    };
    for (const type of ['wheel', 'touchmove', 'keydown', 'pointerdown']) addEventListener(type, noteInput, listening);
    for (const type of ['pointerup', 'keyup']) addEventListener(type, onRelease, listening);
    addEventListener('scroll', onScroll, listening);
    document.addEventListener('visibilitychange', dwell, listening);
    dwell();
  });
}
