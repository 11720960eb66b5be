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
export type Modifiers = { shift?: boolean; command?: boolean };

export const isMac = (): boolean => navigator.platform.startsWith('Mac');

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

// The browser itself does nothing on any of these events. Each function tells whether the editor's script took it.

export function press(editor: HTMLElement, key: Key, { shift, command }: Modifiers = {}): boolean {
  const keyCode = keyCodes[key];
  const held = { shiftKey: shift, ctrlKey: command && !isMac(), metaKey: command && isMac() };
  const init = { key, code: key === 'z' ? 'KeyZ' : key, keyCode, which: keyCode, ...held, ...reachesEditor };
  return !editor.dispatchEvent(new KeyboardEvent('keydown', init));
}

export function offerClipboard(editor: HTMLElement, type: 'copy' | 'paste', data: DataTransfer): boolean {
  const create = (init: object): Event => new ClipboardEvent(type, { ...init, ...reachesEditor });
  return !editor.dispatchEvent(eventWithData('clipboardData', data, create));
}

export function announceInput(editor: HTMLElement, inputType: string, data: DataTransfer = sharedData()): boolean {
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
 * While the side panel has the keyboard, the browser tells an editor that it has no focus, and many then ignore keys
 * and the caret. This tells it otherwise, until the returned function is called.
 */
export function lendFocus(editor: HTMLElement): () => void {
  announceFocus(editor, 'focus');
  return (): void => announceFocus(editor, 'blur');
}
