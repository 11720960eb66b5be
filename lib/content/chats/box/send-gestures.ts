import type { ChatSite } from '../../../sites/chats/chat-site';
import { draftIn } from '../../editors/box-text';
import { wait } from '../../editors/editor-events';
import { isStreaming, visibleMatches } from '../read-chat';

const button = 'button, [role="button"], input[type="submit"]';
const saysSend =
  /^\W*(?:send|submit|ask|go|enviar|envoyer|(?:ab)?senden|invia|verstuur|wyślij)\b|送信|发送|傳送|전송|보내기|отправить/i;
/** A site that takes a key without cancelling it empties or locks its box within this time. */
const reactionMs = 400;

/** The Enter that accepts an input method's candidate is no send. Some mark it only by its key code. */
export function isSendKey(event: KeyboardEvent, editor: HTMLElement, site: ChatSite | undefined): boolean {
  if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229 || event.shiftKey || event.altKey)
    return false;
  const choosesFromMenu = editor.ariaExpanded === 'true';
  return !choosesFromMenu && (!site?.enterBreaksLine || event.ctrlKey || event.metaKey);
}

function looksLikeSend(element: Element, editor: HTMLElement): boolean {
  if (!element.matches(button)) return false;
  if (element.matches('[type="submit"]') && element.closest('form')?.contains(editor)) return true;
  const [own, box] = [element.getBoundingClientRect(), editor.getBoundingClientRect()];
  const isBeside = own.top < box.bottom + 2 * own.height && own.bottom > box.top;
  const names = [element.ariaLabel, element.getAttribute('title'), element.textContent];
  return isBeside && names.some((name) => name && name.trim().length <= 20 && saysSend.test(name));
}

export function sendButtonOf(event: Event, editor: HTMLElement, site: ChatSite | undefined): Element | undefined {
  const isIt = (element: Element): boolean =>
    site ? element.matches(site.send.join(', ')) : looksLikeSend(element, editor);
  return event.composedPath().find((node): node is Element => node instanceof Element && isIt(node));
}

const siteButton = (site: ChatSite | undefined): Element | undefined =>
  site?.send.map((selector) => visibleMatches(site, selector).at(-1)).find(Boolean);

/** Repeats the click on Send that was held back. Finds the button again if the site has replaced it. */
export function pressAgain(pressed: Element | undefined, site: ChatSite | undefined): void {
  const target = pressed?.isConnected ? pressed : siteButton(site);
  target?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, composed: true, view: window }));
}

/** Repeats the Enter that was held back. Returns false if Enter turns out not to send on this site. */
export async function enterAgain(
  { code, ctrlKey, metaKey }: KeyboardEvent,
  editor: HTMLElement,
  site: ChatSite | undefined,
): Promise<boolean> {
  const draft = draftIn(editor);
  const key = { key: 'Enter', code, keyCode: 13, which: 13, ctrlKey, metaKey };
  const isTaken = (type: string): boolean =>
    !editor.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true, composed: true }));
  if (isTaken('keydown') || isTaken('keypress')) return true;
  const hasReacted = (): boolean =>
    draftIn(editor) !== draft || !editor.matches(':read-write') || (site !== undefined && isStreaming(site));
  if (hasReacted()) return true;
  if (editor instanceof HTMLInputElement && editor.form) {
    editor.form.requestSubmit();
    return true;
  }
  await wait(reactionMs);
  if (hasReacted()) return true;
  const fallback = siteButton(site);
  pressAgain(fallback, site);
  return fallback !== undefined;
}
