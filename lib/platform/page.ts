import { browser } from 'wxt/browser';

/** Firefox shows a content script the page's objects through wrappers. This is the object that the page itself sees. */
function unwrapped<Value extends object>(value: Value): Value {
  return (value as { wrappedJSObject?: Value }).wrappedJSObject ?? value;
}

/**
 * True in a content script in Firefox. It tests for `cloneInto`, because the user agent can be overridden for a site.
 */
export const isFirefoxPage: boolean = typeof (globalThis as { cloneInto?: unknown }).cloneInto === 'function';

/** The element's shadow root, even if it is closed. */
export function shadowRootOf(host: HTMLElement): ShadowRoot | null {
  if (isFirefoxPage)
    return (host as HTMLElement & { openOrClosedShadowRoot: ShadowRoot | null }).openOrClosedShadowRoot;
  return browser.dom.openOrClosedShadowRoot(host);
}

/**
 * A `DataTransfer` that the page's scripts can read and write. Firefox hides from them one that a content script
 * creates.
 */
export function sharedData(): DataTransfer {
  return new (isFirefoxPage ? unwrapped(window).DataTransfer : DataTransfer)();
}

/** An event that hands `sharedData` to the page under `field`. */
export function eventWithData(
  field: 'clipboardData' | 'dataTransfer',
  data: DataTransfer,
  create: (init: object) => Event,
): Event {
  if (!isFirefoxPage) return create({ [field]: data });
  const event = create({});
  Object.defineProperty(unwrapped(event), field, { value: data });
  return event;
}

/** The windows within this one that share its origin. */
function ownFramesIn(outer: Window): Window[] {
  return Array.from({ length: outer.length }, (_, at) => outer[at] as Window).flatMap((inner) =>
    isReachable(inner) ? [inner, ...ownFramesIn(inner)] : [],
  );
}

export function isReachable(other: Window | null): boolean {
  try {
    return Boolean(other?.document);
  } catch {
    return false;
  }
}

/**
 * In Firefox, calls `listen` for each same-origin frame, because there the content scripts of two frames cannot share
 * objects. It looks for new frames on each load and blur, so `listen` may get a frame more than once.
 */
export function listenInOwnFrames(listen: (frame: Window) => void, signal: AbortSignal): void {
  if (!isFirefoxPage || window !== top) return;
  function look(): void {
    for (const frame of [window, ...ownFramesIn(window)]) {
      frame.addEventListener('blur', look, { signal });
      listen(frame);
    }
  }
  document.addEventListener('load', ({ target }) => target instanceof HTMLIFrameElement && look(), {
    signal,
    capture: true,
  });
  look();
}
