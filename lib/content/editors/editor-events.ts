import { eventWithData, sharedData } from '../../platform/page';
import { rangeIn } from './caret';

const reachesEditor = { bubbles: true, cancelable: true, composed: true };
const keyCodes = {
  Backspace: 8,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  z: 90,
} as const;

export type Key = keyof typeof keyCodes;
/** `command` is Ctrl, or ⌘ on a Mac. */
type Modifiers = { shift?: boolean; command?: boolean };

export const isMac = (): boolean => navigator.platform.startsWith('Mac');

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

// These events are synthetic, so the browser takes no default action. Each function returns whether the editor's script
// cancelled its event, and so handled it.

export function pressKey(editor: HTMLElement, key: Key, { shift, command }: Modifiers = {}): boolean {
  const keyCode = keyCodes[key];
  const held = { shiftKey: shift, ctrlKey: command && !isMac(), metaKey: command && isMac() };
  const init = { key, code: key === 'z' ? 'KeyZ' : key, keyCode, which: keyCode, ...held, ...reachesEditor };
  return !editor.dispatchEvent(new KeyboardEvent('keydown', init));
}

export function dispatchClipboard(editor: HTMLElement, type: 'copy' | 'paste', data: DataTransfer): boolean {
  const create = (init: object): Event => new ClipboardEvent(type, { ...init, ...reachesEditor });
  return !editor.dispatchEvent(eventWithData('clipboardData', data, create));
}

export function dispatchBeforeInput(
  editor: HTMLElement,
  inputType: string,
  data: DataTransfer = sharedData(),
): boolean {
  const range = rangeIn(editor);
  const targetRanges = range ? [new StaticRange(range)] : [];
  const create = (init: object): Event =>
    new InputEvent('beforeinput', { inputType, targetRanges, ...init, ...reachesEditor });
  return !editor.dispatchEvent(eventWithData('dataTransfer', data, create));
}

function announceFocus(editor: HTMLElement, type: 'focus' | 'blur'): void {
  if (document.hasFocus()) return;
  editor.dispatchEvent(new FocusEvent(type, { composed: true }));
  editor.dispatchEvent(new FocusEvent(type === 'focus' ? 'focusin' : 'focusout', { bubbles: true, composed: true }));
}

/**
 * Sends the editor focus events, and returns a function that sends blur. While the side panel has the keyboard, the
 * browser sends none, and many editors then ignore keys and the caret.
 */
export function simulateFocus(editor: HTMLElement): () => void {
  announceFocus(editor, 'focus');
  return (): void => announceFocus(editor, 'blur');
}
