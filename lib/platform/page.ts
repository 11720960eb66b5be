import { browser } from 'wxt/browser';

/** Firefox shows a content script the page's objects through wrappers. This is the object that the page itself sees. */
function unwrapped<Value extends object>(value: Value): Value {
  return (value as { wrappedJSObject?: Value }).wrappedJSObject ?? value;
}

/** By a function of Firefox's content scripts, since a site can be shown another user agent. */
export const isFirefoxPage: boolean = typeof (globalThis as { cloneInto?: unknown }).cloneInto === 'function';

/** Open or closed. */
export function shadowRootOf(host: HTMLElement): ShadowRoot | null {
  if (isFirefoxPage)
    return (host as HTMLElement & { openOrClosedShadowRoot: ShadowRoot | null }).openOrClosedShadowRoot;
  return browser.dom.openOrClosedShadowRoot(host);
}

/** Data that the page can read and write. Firefox would hide a content script's own from it. */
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
 * In Firefox the scripts of two frames share nothing, so the top one listens in the others of its origin. It looks for
 * new ones whenever the focus leaves a frame, and `listen` may get the same one again.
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
