import { browser } from 'wxt/browser';

/** In local storage from the start of an erasure until the settings are cleared, which takes it along. */
const marker = 'isErasing';

export const noteErasure = (): Promise<void> => browser.storage.local.set({ [marker]: true });
export const isErasing = async (): Promise<boolean> => marker in (await browser.storage.local.get(marker));

/** Calls `listener` when the keys and the settings are gone. */
export function watchErasure(listener: () => void): void {
  browser.storage.local.onChanged.addListener((changes): void => {
    if (changes[marker] && !changes[marker].newValue) listener();
  });
}
