import { isFirefoxPage, sharedData } from '../../platform/page';
import { textOf } from './box-text';
import { isTextField } from './caret';
import { runCommand } from './command';
import { announceInput, offerClipboard, press } from './editor-events';
import { isPartlyDrawn } from './undrawn-text';
import { typeInFirefox } from './write-in-firefox';

/**
 * These follow what the browser's editing command does to their text, and would make less of a paste: ProseMirror drops
 * blank lines, and chat sites turn a long one into an attachment. Quill loses lines to Firefox's command.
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
 * Any other editor may keep its text in a model of its own. A command would pass that by, and the next key would then
 * wipe the draft. So it is offered the edit in each way in turn, until it takes one.
 */
async function takesAny(editor: HTMLElement, offers: (() => boolean)[]): Promise<boolean> {
  if (followsCommands(editor)) return false;
  const before = textOf(editor);
  for (const offer of offers) {
    if (offer()) return true;
    // An editor may act on an event without cancelling it, and draw in a microtask.
    await Promise.resolve();
    if (textOf(editor) !== before) return true;
  }
  return false;
}

/** Puts `text` in the place of the selection, as one step that can be undone. True if the editor's script does it. */
export async function write(editor: HTMLElement, text: string): Promise<boolean> {
  const data = sharedData();
  data.setData('text/plain', text);
  // CKEditor drops the blank lines of plain text.
  if (editor.matches('.ck-editor__editable')) data.setData('text/html', asParagraphs(text));
  const offers = [() => offerClipboard(editor, 'paste', data), () => announceInput(editor, 'insertFromPaste', data)];
  // Slate reads its caret only ten times a second, and catches up before an input event but not before a paste.
  if (editor.matches('[data-slate-editor]')) offers.reverse();
  if (await takesAny(editor, offers)) return true;
  if (isFirefoxPage && editor.isContentEditable) typeInFirefox(editor, text);
  else runCommand('insertText', text);
  return false;
}

export async function eraseSelection(editor: HTMLElement): Promise<void> {
  const offers = [() => announceInput(editor, 'deleteContentBackward'), () => press(editor, 'Backspace')];
  if (!(await takesAny(editor, offers))) runCommand('delete');
}
