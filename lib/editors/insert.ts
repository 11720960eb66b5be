import { isPasswordField } from '../privacy/page-signs';
import type { InsertResult } from '../protocol/routes';
import { type Caret, focusedEditor, isTextField, selectionAround, type TextField } from './caret';

/** Editors merge changes that come this close together into one undo step. Quill's second is the longest. */
const undoGroupMs = 1_100;
const readBackEveryMs = 50;
const readBacks = 20;

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Editors turn white space into markup in their own ways, so it is left out of comparisons. */
function withoutSpace(text: string): string {
  return text.replace(/[\s\u200b]/g, '');
}

function contentOf(editor: HTMLElement): string {
  return withoutSpace(isTextField(editor) ? editor.value : editor.textContent);
}

function obstacleIn(editor: HTMLElement, text: string): string | undefined {
  if (isPasswordField(editor)) return 'Throughline never inserts into a password field.';
  if (!editor.matches(':read-write')) return 'That text box is read-only.';
  const overflows =
    isTextField(editor) && editor.maxLength >= 0 && editor.value.length + text.length > editor.maxLength;
  return overflows ? `That text box holds only ${editor.maxLength} characters.` : undefined;
}

// Both of these collapse a selection, which would otherwise be overwritten. They also move the caret away and back:
// that is what ends the browser's run of typing, so that undo takes the insertion alone.
function placeInField(field: TextField): void {
  const end = field.selectionEnd;
  if (end === null) {
    // An email field does not reveal its caret.
    getSelection()?.modify('move', 'forward', 'lineboundary');
    return;
  }
  field.select();
  field.setSelectionRange(end, end);
}

function placeInEditor({ editor, range }: Caret): void {
  const selection = selectionAround(editor);
  selection?.selectAllChildren(editor);
  if (range && editor.contains(range.endContainer)) selection?.collapse(range.endContainer, range.endOffset);
  else selection?.collapseToEnd();
}

function write(editor: HTMLElement, text: string): void {
  // Lexical accepts `insertText` and then garbles the draft, so it gets a paste instead.
  if (editor.matches('[data-lexical-editor]')) {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    editor.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true }),
    );
  } else {
    // Deprecated, but nothing else edits a box and keeps its undo history.
    document.execCommand('insertText', false, text);
  }
}

/** Writes once and reads back. It never writes again, because an editor may apply the first attempt late. */
export async function insertAtCaret(caret: Caret, given: string): Promise<InsertResult> {
  const { editor } = caret;
  const text = editor instanceof HTMLInputElement ? given.replace(/\s*\n\s*/g, ' ') : given;
  const obstacle = obstacleIn(editor, text);
  if (obstacle) return { inserted: false, reason: obstacle };

  if (!isTextField(editor)) await wait(Math.max(0, caret.editedAt + undoGroupMs - Date.now()));
  const place = { ...caret };
  editor.focus();
  if (isTextField(editor)) placeInField(editor);
  else placeInEditor(place);
  // Editors learn of the caret from an event that the browser sends a moment later.
  await wait(readBackEveryMs);
  if (focusedEditor() !== editor || isPasswordField(editor)) {
    return { inserted: false, reason: 'The text box lost the focus. Click in it and try again.' };
  }

  const before = contentOf(editor);
  const added = withoutSpace(text);
  write(editor, text);
  for (let look = 0; look < readBacks; look++) {
    await wait(readBackEveryMs);
    const after = contentOf(editor);
    if (after.split(added).length > before.split(added).length) return { inserted: true };
  }
  const reason =
    contentOf(editor) === before
      ? 'This text box did not accept the text.'
      : 'The text box changed the text as it went in. Check your draft before you send it.';
  return { inserted: false, reason };
}
