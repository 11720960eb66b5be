import type { TextSpan } from './box-text';
import { focusedEditor } from './caret';
import { isInsertedAmongTyping, isInsertedOnce, keepsDraft, stillHolds, withoutSpace } from './compare-text';
import { draftLinesOf, type EditorDraft, putCaret, readEditorDraft } from './draft';
import { showDraft } from './draft-dialog';
import { wait } from './editor-events';
import type { InsertOutcome } from './insert';
import { isAsItWas, type Recovery, restoreDraft } from './restore-draft';
import { isPartlyDrawn } from './undrawn-text';
import type { UserWatch } from './watch-user';

/** An insertion: `text` replaces `span` in the user's draft `own`. `kept` is the draft without that span. */
export type DraftEdit = { own: EditorDraft; span?: TextSpan; text: string; kept: string; keepsCaret: boolean };

export type InsertTimings = {
  stepMs: number;
  /** For this long the box must stay the same before it is judged. */
  steadyMs: number;
  /** How long a change is waited for, after the browser's command and after an editor's script has taken the text. */
  commandMs: number;
  scriptMs: number;
  /** For this long after the result, a draft that the editor damages is still put back or shown. */
  guardMs: number;
};

type State = 'inserted' | 'unchanged' | 'damaged';

const notAccepted = 'This text box did not accept the text.';
const reasons: Record<Recovery, string> = {
  whole: 'The text box garbled the text, so it was taken out again. Your draft is as it was.',
  plain: 'The text box garbled your draft. Its words were put back, but not its formatting.',
  cluttered: 'The text box changed the text as it went in. Check your draft before you send it.',
  shown: 'The text box garbled your draft. What you had written is shown on the page, to copy.',
};

/** The editor, or the focused one if the site has replaced it, as some do on every input. */
const successorOf = (editor: HTMLElement): HTMLElement => (editor.isConnected ? editor : (focusedEditor() ?? editor));

const look = (editor: HTMLElement): EditorDraft | undefined =>
  editor.isConnected ? readEditorDraft(editor) : undefined;

function stateOf(now: EditorDraft | undefined, { own, text, kept }: DraftEdit, hasTyped: boolean): State {
  if (!now) return 'damaged';
  if (isAsItWas(now, own)) return 'unchanged';
  if (hasTyped) return isInsertedAmongTyping(now.text, kept, text) ? 'inserted' : 'damaged';
  const isShapeKept =
    kept !== own.text || (now.markup >= own.markup && draftLinesOf(now).length >= draftLinesOf(own).length);
  return isShapeKept && isInsertedOnce(now.text, kept, text) ? 'inserted' : 'damaged';
}

/** Polls until the box stops changing. It stops early if the user acts after the text has appeared. */
async function settle(
  editor: HTMLElement,
  edit: DraftEdit,
  pace: InsertTimings,
  waitMs: number,
  user: UserWatch,
): Promise<State> {
  let state: State = 'unchanged';
  let [seen, sameForMs] = [edit.own.text as string | undefined, 0];
  for (let waitedMs = pace.stepMs; ; waitedMs += pace.stepMs) {
    await wait(pace.stepMs);
    if (user.isBusy() && state === 'inserted') return state;
    const box = successorOf(editor);
    const now = look(box);
    // In a shared document, other people type too.
    const next: State = stateOf(now, edit, user.isBusy() || state === 'inserted');
    if (next === 'inserted' && state !== next && edit.keepsCaret && !user.isBusy() && focusedEditor() === box) {
      putCaret(box, edit.own);
    }
    sameForMs = now?.text === seen ? sameForMs + pace.stepMs : 0;
    [state, seen] = [next, now?.text];
    // What looks like damage may be the first half of the change.
    const restMs = { inserted: pace.steadyMs, damaged: 2 * pace.steadyMs, unchanged: waitMs }[state];
    if (sameForMs >= restMs || waitedMs >= waitMs + 2 * pace.steadyMs) return state;
  }
}

/** Keeps watching for an editor that damages the draft late, until the user does anything. */
async function guard(editor: HTMLElement, edit: DraftEdit, pace: InsertTimings, user: UserWatch): Promise<void> {
  const address = location.href;
  // Reading an editor that draws part of its text moves its selection, which is the user's again by now.
  for (let leftMs = isPartlyDrawn(editor) ? 0 : pace.guardMs; leftMs > 0; leftMs -= pace.steadyMs) {
    await wait(pace.steadyMs);
    const now = look(editor);
    if (user.isBusy() || !now || location.href !== address) break;
    if (keepsDraft(now.text, edit.kept, edit.text)) continue;
    // An empty box may have been sent from another frame, and other words may be another writer's.
    const holdsOnlyText = withoutSpace(now.text) !== '' && stillHolds(edit.text, now.text);
    if (holdsOnlyText) await restoreDraft(editor, edit.own, user.isBusy);
    else if (edit.own.lines.trim() && document.hasFocus()) showDraft(edit.own.lines);
    break;
  }
  user.stop(undefined);
}

/** Checks the result of `edit`. If the box holds neither the edited nor the unchanged draft, it restores the draft. */
export async function readBack(
  editor: HTMLElement,
  edit: DraftEdit,
  pace: InsertTimings & { isByScript: boolean },
  user: UserWatch,
): Promise<InsertOutcome> {
  const state = await settle(editor, edit, pace, pace.isByScript ? pace.scriptMs : pace.commandMs, user);
  const box = successorOf(editor);
  if (state === 'damaged') {
    const recovery = await restoreDraft(box, edit.own, user.isBusy);
    const failure: InsertOutcome = { inserted: false, reason: reasons[recovery] };
    if (recovery !== 'whole') return user.stop({ ...failure, isDraftAltered: true });
    void guard(box, edit, pace, user);
    return failure;
  }
  // The next key would overwrite what is still selected.
  if (state === 'unchanged' && edit.span && !user.isBusy() && focusedEditor() === box) putCaret(box, edit.own);
  void guard(box, edit, pace, user);
  return state === 'inserted' ? { inserted: true } : { inserted: false, reason: notAccepted };
}
