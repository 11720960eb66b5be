const box = 'textarea, [contenteditable]:not([contenteditable="false"]), input:is([type="text"], :not([type]))';

/** Whether a message could be typed here. Only then does the panel offer to treat a site as a chat. */
export function showsChatBox(root: Document | ShadowRoot): boolean {
  const mayBeIt = (element: Element): boolean =>
    element.checkVisibility() && !element.closest('search, [role="search"]');
  if ([...root.querySelectorAll(box)].some(mayBeIt)) return true;
  return [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && showsChatBox(shadowRoot));
}
