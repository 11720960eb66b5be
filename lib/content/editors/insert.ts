import type { InsertPlace, InsertResult } from '../../protocol/routes';
import { lastBlockIn } from './block-span';
import type { TextSpan } from './box-text';
import { type Caret, focusedEditor, isTextField, refusalOf, selectionAround, type TextField } from './caret';
import { hasSameWords, stillHolds, withoutSpace } from './compare-text';
import { type EditorDraft, readEditorDraft, select } from './draft';
import { showDraft } from './draft-dialog';
import { simulateFocus, wait } from './editor-events';
import { type DraftEdit, type InsertTimings, readBack } from './read-back';
import { isPartlyDrawn } from './undrawn-text';
import { watchUser } from './watch-user';
import { writeToEditor } from './write';

/** `undoGroupMs`: editors merge changes that come this close together into one undo step. Quill's is the longest. */
type Pace = InsertTimings & { undoGroupMs: number };

const normalPace: Pace = {
  undoGroupMs: 1_100,
  stepMs: 50,
  steadyMs: 250,
  commandMs: 1_000,
  scriptMs: 2_000,
  guardMs: 3_000,
};
/** For a message that is about to be sent: 75 ms of waiting, unless the editor is slow to write. */
export const sendPace: Pace = { undoGroupMs: 0, stepMs: 25, steadyMs: 25, commandMs: 50, scriptMs: 1_000, guardMs: 0 };

/** `isDraftAltered`: the box holds neither the draft as it was nor the draft with the text, and must not be sent. */
export type InsertOutcome = InsertResult & { isDraftAltered?: true };

const veryEnd: TextSpan = { start: Number.POSITIVE_INFINITY, end: Number.POSITIVE_INFINITY };

/** Without a span, the text goes where the caret is. */
type Change = { text: string; span?: TextSpan };

const refused = (reason: string): InsertOutcome => ({ inserted: false, reason });

function changeOf(held: string, text: string, place: InsertPlace): Change {
  if (place === 'caret' || !withoutSpace(held)) return { text };
  if (place === 'draft') return { text, span: { start: 0, end: held.length } };
  const span = place === 'block' && lastBlockIn(held);
  return span ? { text: text.trimEnd(), span } : { text: `\n\n${text.trimEnd()}`, span: veryEnd };
}

function editOf(editor: HTMLElement, own: EditorDraft, given: string, place: InsertPlace): DraftEdit {
  const { span, text } = changeOf(own.text, given, place);
  return {
    own,
    span,
    text: editor instanceof HTMLInputElement ? text.replace(/\s*\n\s*/g, ' ') : text,
    kept: span ? own.text.slice(0, span.start) + own.text.slice(span.end) : own.text,
    keepsCaret: span !== undefined && place !== 'draft' && own.caret <= span.start,
  };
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

function placeCaret(caret: Caret): void {
  const { editor } = caret;
  // An editor that draws part of its text keeps its caret itself.
  if (isPartlyDrawn(editor)) return;
  if (isTextField(editor)) placeInField(editor);
  else placeInEditor(caret);
}

async function insertWithFocus(caret: Caret, given: string, place: InsertPlace, pace: Pace): Promise<InsertOutcome> {
  const { editor } = caret;
  placeCaret(caret);
  const own = readEditorDraft(editor);
  if (!own) return refused('Throughline cannot read this editor, so it could not keep your draft safe.');
  const edit = editOf(editor, own, given, place);
  const { span, text, kept } = edit;
  if (isTextField(editor) && editor.maxLength >= 0 && kept.length + text.length > editor.maxLength) {
    return refused(`That text box holds only ${editor.maxLength} characters.`);
  }
  if (span && hasSameWords(own.text.slice(span.start, span.end), text)) return { inserted: true };

  const user = watchUser();
  const selectSpan = (): boolean => !span || select(editor, span, { startsLine: true, takesBreak: false });
  if (!isPartlyDrawn(editor)) selectSpan();
  // Editors learn of the caret from an event that the browser sends a moment later.
  await wait(pace.stepMs);
  const hasFocus = focusedEditor() === editor && !refusalOf(editor);
  const now = hasFocus ? readEditorDraft(editor) : undefined;
  if (!now) return user.stop(refused('The text box lost the focus. Click in it and try again.'));
  if (span && now.text !== own.text) {
    // A key that was pressed just now has overwritten the selection.
    if (place === 'draft' && !stillHolds(now.text, own.text)) showDraft(own.lines);
    return user.stop(refused('The draft changed meanwhile. Try again.'));
  }
  // Reading a partly drawn editor clears its selection, so select again.
  if (isPartlyDrawn(editor) && !selectSpan()) return user.stop(refused('This editor would not move its caret.'));

  const isByScript = await writeToEditor(editor, text);
  return readBack(editor, span ? edit : editOf(editor, now, given, place), { ...pace, isByScript }, user);
}

/**
 * Inserts text into a box and checks the result. It writes only once, because an editor may apply a change late. On
 * success the box holds the draft and the text, each once. Otherwise the draft is restored, or shown to the user in a
 * dialog.
 */
export async function insertInto(
  caret: Caret,
  text: string,
  place: InsertPlace,
  pace: Pace = normalPace,
): Promise<InsertOutcome> {
  const { editor } = caret;
  const isPlainField = isTextField(editor) && !isPartlyDrawn(editor);
  const pause = isPlainField ? 0 : caret.editedAt + pace.undoGroupMs - Date.now();
  if (pause > 0) await wait(pause);
  const refusal = refusalOf(editor);
  if (refusal) return refused(refusal);

  const stood = { ...caret };
  const hadFocus = focusedEditor() === editor && document.hasFocus();
  editor.focus();
  const returnFocus = isPlainField ? undefined : simulateFocus(editor);
  try {
    if (!hadFocus && !isPlainField) {
      // With the focus, the browser puts the caret at the start, where the editor must not find it.
      placeCaret(stood);
      // An editor that gets the focus may draw itself anew.
      await wait(pace.stepMs);
    }
    return await insertWithFocus(stood, text, place, pace);
  } finally {
    returnFocus?.();
  }
}

declare module '../scope/page-scope' {
  interface PageScope {
    insertInto?: (caret: Caret, text: string, place: InsertPlace) => Promise<InsertResult>;
  }
}
