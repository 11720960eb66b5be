/** Browsers never save a password field, and password managers need its `autocomplete`. */
const savedByBrowser = ':is(input:not([type="password"]), textarea, select):not([autocomplete="off"])';

/**
 * Browsers write what fields hold to their session files and their form history, in the clear and out of reach of Forget
 * and Erase. They leave out a field whose `autocomplete` is off, so every field gets that as it appears.
 */
export function keepFieldsOffDisk(): void {
  new MutationObserver((): void => {
    for (const field of document.querySelectorAll(savedByBrowser)) field.setAttribute('autocomplete', 'off');
  }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['type', 'autocomplete'] });
}
