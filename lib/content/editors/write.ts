import { isFirefoxPage, sharedData } from '../../platform/page';
import { boxTextOf } from './box-text';
import { isTextField } from './caret';
import { runCommand } from './command';
import { dispatchBeforeInput, dispatchClipboard, pressKey } from './editor-events';
import { isPartlyDrawn } from './undrawn-text';
import { typeInFirefox } from './write-in-firefox';

/**
 * Whether the editor is best written to with `execCommand`. A paste would do worse in these: ProseMirror drops blank
 * lines, and chat sites turn a long paste into an attachment. Quill loses lines to Firefox's command.
 */
function followsCommands(editor: HTMLElement): boolean {
  if (isTextField(editor)) return !isPartlyDrawn(editor);
  return editor.matches(isFirefoxPage ? '.ProseMirror' : '.ProseMirror, .ql-editor');
}

function asParagraphs(text: string): string {
  const paragraphOf = (line: string): string => {
    const textContent = line.replace(/^ | (?= |$)/g, '\u00a0');
    return Object.assign(document.createElement('p'), { textContent }).outerHTML;
  };
  return text.split('\n').map(paragraphOf).join('');
}

/**
 * Sends the edit as each of `attempts` in turn, and returns whether the editor's script handled one. An editor with its
 * own text model would not notice `execCommand`, and its next key would wipe the draft.
 */
async function isHandledByEditor(editor: HTMLElement, attempts: (() => boolean)[]): Promise<boolean> {
  if (followsCommands(editor)) return false;
  const before = boxTextOf(editor);
  for (const attempt of attempts) {
    if (attempt()) return true;
    // An editor may act on an event without cancelling it, and draw in a microtask.
    await Promise.resolve();
    if (boxTextOf(editor) !== before) return true;
  }
  return false;
}

/** Puts `text` in the place of the selection, as one step that can be undone. True if the editor's script does it. */
export async function writeToEditor(editor: HTMLElement, text: string): Promise<boolean> {
  const data = sharedData();
  data.setData('text/plain', text);
  // CKEditor drops the blank lines of plain text.
  if (editor.matches('.ck-editor__editable')) data.setData('text/html', asParagraphs(text));
  const attempts = [
    () => dispatchClipboard(editor, 'paste', data),
    () => dispatchBeforeInput(editor, 'insertFromPaste', data),
  ];
  // Slate reads its caret only ten times a second, and catches up before an input event but not before a paste.
  if (editor.matches('[data-slate-editor]')) attempts.reverse();
  if (await isHandledByEditor(editor, attempts)) return true;
  if (isFirefoxPage && editor.isContentEditable) typeInFirefox(editor, text);
  else runCommand('insertText', text);
  return false;
}

export async function eraseSelection(editor: HTMLElement): Promise<void> {
  const attempts = [() => dispatchBeforeInput(editor, 'deleteContentBackward'), () => pressKey(editor, 'Backspace')];
  if (!(await isHandledByEditor(editor, attempts))) runCommand('delete');
}
