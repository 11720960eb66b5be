import { browser } from 'wxt/browser';
import { shadowRootOf } from '../../platform/page';
import { isPasswordField } from '../pages/page-signs';

export type TextField = HTMLInputElement | HTMLTextAreaElement;

/** A text field keeps its own selection when it loses the focus. For any other editor, `range` keeps it. */
export type Caret = { editor: HTMLElement; range?: Range; focusedAt: number; editedAt: number };

export function isTextField(element: Element): element is TextField {
  if (element instanceof HTMLTextAreaElement) return true;
  return element instanceof HTMLInputElement && /^(?:text|search|url|tel|email|password)$/.test(element.type);
}

/** The browser edits nothing in such an element. It hands what is typed to the page's script. */
export const hasEditContext = (element: Element): boolean => 'editContext' in element && element.editContext !== null;

/** Why nothing may be written into a box, or read from it. */
export function refusalOf(editor: HTMLElement): string | undefined {
  if (isPasswordField(editor)) return 'Throughline never inserts into a password field.';
  return editor.matches(':read-write') || hasEditContext(editor) ? undefined : 'That text box is read-only.';
}

function focusedWithin(host: Element | null): Element | null | undefined {
  // An orphaned script cannot call the API that opens closed roots.
  const mayBeClosed = host instanceof HTMLElement && browser.runtime?.id;
  return (mayBeClosed ? shadowRootOf(host) : host?.shadowRoot)?.activeElement;
}

export function focusedEditor(): HTMLElement | undefined {
  let element = document.activeElement;
  for (let inner = focusedWithin(element); inner; inner = focusedWithin(element)) element = inner;
  if (!(element instanceof HTMLElement)) return undefined;
  return isTextField(element) || element.isContentEditable || hasEditContext(element) ? element : undefined;
}

/** Chromium reports a selection inside a shadow tree only to that tree's root. */
export function selectionAround(editor: HTMLElement): Selection | null {
  const root = editor.getRootNode() as Node & Partial<Pick<Document, 'getSelection'>>;
  return root.getSelection?.() ?? getSelection();
}

export function rangeIn(editor: HTMLElement): Range | undefined {
  const selection = selectionAround(editor);
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  return range && editor.contains(range.endContainer) ? range.cloneRange() : undefined;
}

export function caretIn(editor: HTMLElement): Caret {
  return { editor, range: rangeIn(editor), focusedAt: 0, editedAt: 0 };
}

/**
 * Whether the user is editing. An insertion by a script does not count, nor does a modifier key that is held for the
 * shortcut.
 */
export function isEdit(event: Event): boolean {
  if (event instanceof KeyboardEvent) return !/^(?:Shift|Control|Alt|Meta)$/.test(event.key);
  return event.type === 'beforeinput' && event.isTrusted;
}

/** Tracks where the caret last was in this frame, never what was typed. Returns a getter for that caret. */
export function watchCaret(signal: AbortSignal): () => Caret | undefined {
  let caret: Caret | undefined;

  function remember(event?: Event): void {
    const editor = focusedEditor();
    // An editable body counts as the active element even before anyone has clicked in it.
    if (!editor || (editor === document.body && !rangeIn(editor))) return;
    if (caret?.editor !== editor) caret = { editor, focusedAt: 0, editedAt: 0 };
    if (event && event.type !== 'selectionchange') caret.focusedAt = Date.now();
    if (event && isEdit(event)) caret.editedAt = Date.now();
    if (!isTextField(editor)) caret.range = rangeIn(editor) ?? caret.range;
  }

  for (const type of ['focusin', 'pointerup', 'keydown', 'beforeinput', 'input', 'selectionchange']) {
    addEventListener(type, remember, { signal, capture: true, passive: true });
  }
  return (): Caret | undefined => {
    remember();
    // An embedded frame that the user never touched could focus a box of its own to catch the text.
    const mayReceive = window === top || navigator.userActivation.hasBeenActive;
    return mayReceive && caret?.editor.checkVisibility() ? caret : undefined;
  };
}
