import { browser } from 'wxt/browser';

/** Calls `listener` when a key with this prefix changes in session storage. Returns a function that stops it. */
export function watchSession(prefix: string, listener: () => void): () => void {
  const onChanged = (changes: object): void => {
    if (Object.keys(changes).some((key) => key.startsWith(prefix))) listener();
  };
  browser.storage.session.onChanged.addListener(onChanged);
  return () => browser.storage.session.onChanged.removeListener(onChanged);
}
