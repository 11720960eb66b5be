import { boxTextOf, draftIn, type LineEdges, offsetOf, selectDrawn, type TextSpan } from './box-text';
import { isTextField, rangeIn } from './caret';
import { isPartlyDrawn, isShortCodeMirror, readUndrawn, selectUndrawn } from './undrawn-text';

/** All that a box holds at one moment. */
export type EditorDraft = {
  /** The text that offsets refer to. It lacks the line breaks of a rich editor. */
  text: string;
  /** As plain text, with its line breaks. */
  lines: string;
  /** How many pictures, links, mentions and stretches of emphasis it has, which plain text cannot bring back. */
  markup: number;
  caret: number;
  /** Whether a caret between two lines is in the second. */
  startsLine: boolean;
};

const markup = 'img[src], a[href], b, strong, i, em, code, li, table, [contenteditable="false"]';

const plainDraft = (text: string, caret: number): EditorDraft => ({
  text,
  lines: text,
  markup: 0,
  caret,
  startsLine: false,
});

/** Undefined if the editor's whole text cannot be read. */
export function readEditorDraft(editor: HTMLElement): EditorDraft | undefined {
  if (isPartlyDrawn(editor)) {
    const whole = readUndrawn(editor);
    if (whole) return plainDraft(whole.text, whole.caret);
    if (!isShortCodeMirror(editor)) return undefined;
  }
  if (isTextField(editor)) return plainDraft(editor.value, editor.selectionEnd ?? editor.value.length);
  const [text, lines, range] = [boxTextOf(editor), draftIn(editor), rangeIn(editor)];
  const caret = range ? offsetOf(editor, range) : text.length;
  const startsLine = range?.endContainer instanceof Text && range.endOffset === 0 && caret < text.length;
  return { text, lines, markup: editor.querySelectorAll(lines ? markup : 'img[src]').length, caret, startsLine };
}

/** False if the editor would not select it. */
export function select(editor: HTMLElement, span: TextSpan, edges: LineEdges): boolean {
  if (isPartlyDrawn(editor)) return selectUndrawn(editor, span);
  selectDrawn(editor, span, edges);
  return true;
}

export function putCaret(editor: HTMLElement, { caret, startsLine }: Pick<EditorDraft, 'caret' | 'startsLine'>): void {
  select(editor, { start: caret, end: caret }, { startsLine, takesBreak: false });
}

export const draftLinesOf = ({ lines }: EditorDraft): string[] => lines.split('\n').filter((line) => line.trim());
