import { eventWithText, isFirefoxPage } from '../platform/page';
import { typeInFirefox } from './write-in-firefox';

// Lexical and Slate keep the text in a model of their own, which an editing command would pass by, garbling the draft.
const lexical = '[data-lexical-editor]';
const slate = '[data-slate-editor]';
/** Takes a command too, but may indent or complete what seems typed. */
const codeMirror = '.cm-content';
/** Loses lines to Firefox's command. */
const quill = '.ql-editor';

const reachesEditor = { bubbles: true, cancelable: true, composed: true };

/** Whether the editor took it. */
function paste(editor: HTMLElement, text: string): boolean {
  const create = (data: object): Event => new ClipboardEvent('paste', { ...data, ...reachesEditor });
  return !editor.dispatchEvent(eventWithText('clipboardData', text, create));
}

/** Puts `text` in the place of the selection, as one step that can be undone. */
export function write(editor: HTMLElement, text: string): void {
  if (editor.matches(slate)) {
    const create = (data: object): Event =>
      new InputEvent('beforeinput', { inputType: 'insertFromPaste', ...data, ...reachesEditor });
    editor.dispatchEvent(eventWithText('dataTransfer', text, create));
  } else if (editor.matches(`${lexical}, ${codeMirror}`)) {
    paste(editor, text);
  } else if (isFirefoxPage && editor.matches(quill)) {
    // Quill 1 leaves a paste to the browser, in a hidden box that it has focused.
    if (!paste(editor, text)) document.execCommand('insertText', false, text);
  } else if (isFirefoxPage && editor.isContentEditable) {
    typeInFirefox(editor, text);
  } else {
    // Deprecated, but nothing else edits a box and keeps its undo history.
    document.execCommand('insertText', false, text);
  }
}

export function eraseSelection(editor: HTMLElement): void {
  if (!editor.matches(`${lexical}, ${slate}`)) document.execCommand('delete');
  else editor.dispatchEvent(new InputEvent('beforeinput', { inputType: 'deleteByCut', ...reachesEditor }));
}

/** CodeMirror draws only the lines near the view. */
export function isPartlyDrawn(editor: HTMLElement): boolean {
  return editor.matches(`${codeMirror}:has(.cm-gap)`);
}
