// Lexical and Slate keep the text in a model of their own, which an editing command would pass by, garbling the draft.
const lexical = '[data-lexical-editor]';
const slate = '[data-slate-editor]';
/** Takes a command too, but may indent or complete what seems typed. */
const codeMirror = '.cm-content';

const reachesEditor = { bubbles: true, cancelable: true, composed: true };

/** Puts `text` in the place of the selection, as one step that can be undone. */
export function write(editor: HTMLElement, text: string): void {
  const data = new DataTransfer();
  data.setData('text/plain', text);
  if (editor.matches(slate)) {
    editor.dispatchEvent(
      new InputEvent('beforeinput', { inputType: 'insertFromPaste', dataTransfer: data, ...reachesEditor }),
    );
  } else if (editor.matches(`${lexical}, ${codeMirror}`)) {
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData: data, ...reachesEditor }));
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
