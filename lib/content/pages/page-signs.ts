import type { PageSign } from '../../sites/site-rules';
import { isShown } from './visibility';

const passwordField =
  'input:is([type="password"], [autocomplete~="current-password"], [autocomplete~="new-password"], [autocomplete~="one-time-code"])';

export function isPasswordField(element: Element): boolean {
  return element.matches(passwordField);
}

function showsPasswordField(root: Document | ShadowRoot): boolean {
  const isUsable = (field: Element): boolean => isShown(field) && field.getBoundingClientRect().right > 0;
  if ([...root.querySelectorAll(passwordField)].some(isUsable)) return true;
  return [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && showsPasswordField(shadowRoot));
}

/** `sign-in` if the page shows a password field, which forbids capture whatever the address. */
export function pageSign(): PageSign | undefined {
  return showsPasswordField(document) ? 'sign-in' : undefined;
}
