import { isShown } from '../pages/visibility';
import type { PageSign } from './site-rules';

const passwordField =
  'input:is([type="password"], [autocomplete~="current-password"], [autocomplete~="new-password"], [autocomplete~="one-time-code"])';
const temporaryChatMarker = 'chat-window.is-temporary-chat, ms-incognito-mode-indicator';

export function isPasswordField(element: Element): boolean {
  return element.matches(passwordField);
}

function showsPasswordField(root: Document | ShadowRoot): boolean {
  const isUsable = (field: Element): boolean => isShown(field) && field.getBoundingClientRect().right > 0;
  if ([...root.querySelectorAll(passwordField)].some(isUsable)) return true;
  return [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && showsPasswordField(shadowRoot));
}

function isTemporaryChat(): boolean {
  if (/(?:^|\.)perplexity\.ai$/.test(location.hostname)) return document.cookie.includes('pplx.is-incognito=true');
  return [...document.querySelectorAll(temporaryChatMarker)].some((marker) => marker.checkVisibility());
}

/** What forbids capture of this page, of the things that its address does not show. */
export function pageSign(): PageSign | undefined {
  if (isTemporaryChat()) return 'temporary-chat';
  return showsPasswordField(document) ? 'sign-in' : undefined;
}
