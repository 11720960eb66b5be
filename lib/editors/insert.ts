import type { InsertResult, Place } from '../protocol/routes';
import { lastBlockIn } from './block-span';
import { offsetOf, type Span, select, textOf, withoutSpace } from './box-text';
import { type Caret, focusedEditor, isTextField, refusalOf, selectionAround, type TextField } from './caret';
import { eraseSelection, isPartlyDrawn, write } from './write';

/** `undoGroupMs`: editors merge changes that come this close together into one undo step. Quill's is the longest. */
type Pace = { undoGroupMs: number; stepMs: number; readBacks: number };

const calm: Pace = { undoGroupMs: 1_100, stepMs: 50, readBacks: 20 };
/** For a message that is about to be sent: 75 ms of waiting at most. */
export const hurried: Pace = { undoGroupMs: 0, stepMs: 25, readBacks: 2 };

const veryEnd: Span = { start: Number.POSITIVE_INFINITY, end: Number.POSITIVE_INFINITY };
const tailLength = 200;

/** Without a span, the text goes where the caret is. */
type Change = { text: string; span?: Span };

export function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function changeOf(held: string, text: string, place: Place): Change {
  if (place === 'caret' || !withoutSpace(held)) return { text };
  if (place === 'draft') return { text, span: { start: 0, end: held.length } };
  const span = place === 'context' && lastBlockIn(held);
  return span ? { text: text.trimEnd(), span } : { text: `\n\n${text.trimEnd()}`, span: veryEnd };
}

function overflowOf(editor: HTMLElement, { text, span }: Change): string | undefined {
  if (!isTextField(editor) || editor.maxLength < 0) return undefined;
  const kept = editor.value.length - (span ? editor.value.slice(span.start, span.end).length : 0);
  return kept + text.length > editor.maxLength ? `That text box holds only ${editor.maxLength} characters.` : undefined;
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

/** Returns a function that puts the caret back among the user's own words, if it stood before `span`. */
function keepCaret({ editor, range }: Caret, span: Span): () => void {
  const { length } = textOf(editor);
  const inRange = range && editor.contains(range.endContainer) ? offsetOf(editor, range) : undefined;
  const at = (isTextField(editor) ? editor.selectionEnd : inRange) ?? length;
  const startsLine = range?.endContainer instanceof Text && range.endOffset === 0 && at < Math.min(span.start, length);
  return (): void => {
    if (at <= span.start && focusedEditor() === editor) select(editor, { start: at, end: at }, startsLine);
  };
}

async function readBack(editor: HTMLElement, before: string, text: string, pace: Pace): Promise<InsertResult> {
  for (let look = 0; look < pace.readBacks; look++) {
    await wait(pace.stepMs);
    const after = withoutSpace(textOf(editor));
    const added = withoutSpace(text).slice(isPartlyDrawn(editor) ? -tailLength : 0);
    if (after === added || after.split(added).length > before.split(added).length) return { inserted: true };
  }
  const reason =
    withoutSpace(textOf(editor)) === before
      ? 'This text box did not accept the text.'
      : 'The text box changed the text as it went in. Check your draft before you send it.';
  return { inserted: false, reason };
}

/** Writes once and reads back. It never writes again, because an editor may apply the first attempt late. */
export async function insertInto(caret: Caret, given: string, place: Place, pace: Pace = calm): Promise<InsertResult> {
  const { editor } = caret;
  const pause = isTextField(editor) ? 0 : caret.editedAt + pace.undoGroupMs - Date.now();
  if (pause > 0) await wait(pause);
  const held = textOf(editor);
  const { span, text: lines } = changeOf(held, given, place);
  const text = editor instanceof HTMLInputElement ? lines.replace(/\s*\n\s*/g, ' ') : lines;
  const obstacle = refusalOf(editor) ?? overflowOf(editor, { text, span });
  if (obstacle) return { inserted: false, reason: obstacle };
  if (span && isPartlyDrawn(editor)) {
    return { inserted: false, reason: 'This editor shows only part of its text, so nothing in it can be replaced.' };
  }
  if (span && withoutSpace(held.slice(span.start, span.end)) === withoutSpace(text)) return { inserted: true };

  const stood = { ...caret };
  const putCaretBack = span && place !== 'draft' ? keepCaret(stood, span) : undefined;
  editor.focus();
  if (isTextField(editor)) placeInField(editor);
  else placeInEditor(stood);
  if (span) select(editor, span, true);
  // Editors learn of the caret from an event that the browser sends a moment later.
  await wait(pace.stepMs);
  if (focusedEditor() !== editor || refusalOf(editor)) {
    return { inserted: false, reason: 'The text box lost the focus. Click in it and try again.' };
  }
  if (span && textOf(editor) !== held) return { inserted: false, reason: 'The draft changed meanwhile. Try again.' };

  const before = withoutSpace(span ? held.slice(0, span.start) + held.slice(span.end) : textOf(editor));
  write(editor, text);
  const result = await readBack(editor, before, text, pace);
  putCaretBack?.();
  return result;
}

/** Removes what has been added after `own`, which is what `textOf` gave before. */
export async function takeBack(editor: HTMLElement, own: string): Promise<void> {
  const held = textOf(editor);
  const startsWithOwn = withoutSpace(held).startsWith(withoutSpace(own));
  if (held === own || !withoutSpace(held) || focusedEditor() !== editor) return;
  select(editor, { start: startsWithOwn ? own.length : 0, end: held.length }, false);
  await wait(hurried.stepMs);
  if (startsWithOwn) eraseSelection(editor);
  else write(editor, own);
  await wait(0);
}
