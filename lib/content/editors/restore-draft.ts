import type { TextSpan } from './box-text';
import { focusedEditor, isTextField } from './caret';
import { additionTo, hasSameWords, stillHolds, withoutSpace } from './compare-text';
import { draftLinesOf, type EditorDraft, putCaret, readEditorDraft, select } from './draft';
import { showDraft } from './draft-dialog';
import { pressKey, wait } from './editor-events';
import { isPartlyDrawn } from './undrawn-text';
import { eraseSelection, writeToEditor } from './write';

/**
 * How much of a draft was restored. `whole`: all. `plain`: its words, but not all lines or markup. `cluttered`: other
 * text remains with it. `shown`: it could not be restored, so a dialog shows it.
 */
export type Recovery = 'whole' | 'plain' | 'cluttered' | 'shown';

/** One way of restoring the draft `own`. Resolves to false if it does not apply. */
type Remedy = (editor: HTMLElement, own: EditorDraft, now: EditorDraft, isUserBusy: () => boolean) => Promise<boolean>;

const stepMs = 25;
const looksAfterRemedy = 20;

/** Whether the user's text has a line break after the characters that `head` has. */
function breaksAfter({ lines }: EditorDraft, head: string): boolean {
  let left = withoutSpace(head).length;
  for (const line of lines.split('\n').slice(0, -1)) {
    left -= withoutSpace(line).length;
    if (left === 0) return true;
  }
  return false;
}

/** Editors learn of the selection from an event that the browser sends a moment later. */
async function selectInTime(editor: HTMLElement, span: TextSpan, withBreaks: boolean): Promise<boolean> {
  if (!select(editor, span, { startsLine: !withBreaks, takesBreak: withBreaks })) return false;
  await wait(stepMs);
  return focusedEditor() === editor;
}

const eraseAddition: Remedy = async (editor, own, now, isUserBusy) => {
  const span = additionTo(own.text, now.text);
  if (!span) return false;
  const withBreaks = !breaksAfter(own, now.text.slice(0, span.start));
  if (!(await selectInTime(editor, span, withBreaks)) || isUserBusy()) return false;
  await eraseSelection(editor);
  return true;
};

/** Only the editor's own undo: the browser's is shared by all the boxes of a page. */
const undo: Remedy = async (editor) => pressKey(editor, 'z', { command: true });

const writeAnew: Remedy = async (editor, own, now, isUserBusy) => {
  // Plain text would flatten the formatting that is left.
  if (own.markup > 0 && now.markup > 0) return false;
  if (!own.lines || !(await selectInTime(editor, { start: 0, end: now.text.length }, false))) return false;
  if (isUserBusy()) return false;
  await writeToEditor(editor, own.lines);
  return true;
};

const setValue: Remedy = async (editor, { lines }) => {
  if (!isTextField(editor) || isPartlyDrawn(editor)) return false;
  editor.value = lines;
  editor.dispatchEvent(new InputEvent('input', { inputType: 'insertReplacementText', data: lines, bubbles: true }));
  return true;
};

/**
 * Tried in order, least destructive first. An editor that doubles text also doubles the rewritten draft, so erasing
 * comes twice.
 */
const remedies: Remedy[] = [eraseAddition, undo, writeAnew, eraseAddition, setValue];

async function untilChanged(editor: HTMLElement, from: EditorDraft): Promise<void> {
  for (let look = 0; look < looksAfterRemedy; look++) {
    await wait(stepMs);
    if (readEditorDraft(editor)?.text !== from.text) return wait(stepMs);
  }
}

export const isAsItWas = (now: EditorDraft, own: EditorDraft): boolean =>
  hasSameWords(now.text, own.text) && now.markup >= own.markup && draftLinesOf(now).length === draftLinesOf(own).length;

/** Makes the box hold `own` again, or else shows it to the user. Writes nothing once the user is busy in the page. */
export async function restoreDraft(
  editor: HTMLElement,
  own: EditorDraft,
  isUserBusy: () => boolean,
): Promise<Recovery> {
  for (const remedy of remedies) {
    const now = readEditorDraft(editor);
    if (!now || isAsItWas(now, own) || isUserBusy() || focusedEditor() !== editor) break;
    // Writing the same words again could only lose markup.
    if (hasSameWords(now.text, own.text) && now.markup > 0) break;
    if (await remedy(editor, own, now, isUserBusy)) await untilChanged(editor, now);
  }
  const now = editor.isConnected ? readEditorDraft(editor) : undefined;
  if (now && hasSameWords(now.text, own.text)) {
    if (!isUserBusy() && focusedEditor() === editor) putCaret(editor, own);
    if (isAsItWas(now, own)) return 'whole';
    if (draftLinesOf(now).length >= draftLinesOf(own).length) return 'plain';
  } else if (!own.lines.trim() || (now && isUserBusy() && stillHolds(now.text, own.text))) return 'cluttered';
  showDraft(own.lines);
  return 'shown';
}
