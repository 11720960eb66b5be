// Code editors draw only the lines in view, and often take keys through a field that holds a scrap of the text. Their
// whole text is read as a user would get at it: select with keys, and copy. The system's clipboard is not touched.
import { sharedData } from '../../platform/page';
import type { TextSpan } from './box-text';
import { focusedEditor, hasEditContext, isTextField, selectionAround } from './caret';
import { dispatchClipboard, isMac, type Key, pressKey, simulateFocus } from './editor-events';

type Edge = 'start' | 'end';
type Whole = { text: string; caret: number };

const codeMirror = '.cm-content';
const thinPx = 2;
/** A wrapped line is crossed one row a round. */
const mostRounds = 300;
const steps = {
  start: { line: 'ArrowUp', character: 'ArrowLeft', all: 'Home' },
  end: { line: 'ArrowDown', character: 'ArrowRight', all: 'End' },
} as const satisfies Record<Edge, Record<string, Key>>;

const opposite = (edge: Edge): Edge => (edge === 'start' ? 'end' : 'start');

function isOutOfSight(field: HTMLTextAreaElement): boolean {
  const isThin = (element: HTMLElement): boolean => Math.min(element.offsetWidth, element.offsetHeight) <= thinPx;
  const around = field.parentElement;
  const isClipped = around !== null && isThin(around) && getComputedStyle(around).overflow === 'hidden';
  return isThin(field) || isClipped || Number(getComputedStyle(field).zIndex) < 0;
}

/** Whether the element that has the focus may hold less than the editor's whole text. */
export function isPartlyDrawn(editor: HTMLElement): boolean {
  if (editor instanceof HTMLTextAreaElement) return isOutOfSight(editor);
  return hasEditContext(editor) || editor.matches(codeMirror);
}

/** A CodeMirror that draws all its lines. It can be read from the DOM if it ignores the selection keys. */
export const isShortCodeMirror = (editor: HTMLElement): boolean => editor.matches(`${codeMirror}:not(:has(.cm-gap))`);

/** The selected text, from a synthetic copy event. Undefined if the editor does not handle that event. */
function copy(editor: HTMLElement): string | undefined {
  const hasSelection = isTextField(editor)
    ? editor.selectionStart !== editor.selectionEnd
    : !selectionAround(editor)?.isCollapsed;
  const data = sharedData();
  if (!dispatchClipboard(editor, 'copy', data)) return undefined;
  // With nothing selected, editors copy the caret's line. Monaco's field does not show its selection, but its data does.
  const note = data.getData('vscode-editor-data');
  const isLine = note ? note.includes('"isFromEmptySelection":true') : !hasSelection;
  return isLine ? '' : data.getData('text/plain');
}

/** Moves the selection as the browser would on a key that is left to it. CodeMirror follows only in a focused page. */
function moveInPage(editor: HTMLElement, move: (selection: Selection) => void): boolean {
  const selection = selectionAround(editor);
  if (!editor.isContentEditable || hasEditContext(editor) || !document.hasFocus() || !selection?.rangeCount)
    return false;
  move(selection);
  document.dispatchEvent(new Event('selectionchange'));
  return true;
}

function extend(editor: HTMLElement, toward: Edge, by: 'line' | 'character' | 'all'): boolean {
  const key = steps[toward][by === 'all' && isMac() ? 'line' : by];
  return (
    pressKey(editor, key, { shift: true, command: by === 'all' }) ||
    moveInPage(editor, (selection) => {
      if (by === 'all') selection.extend(editor, toward === 'start' ? 0 : editor.childNodes.length);
      else selection.modify('extend', toward === 'start' ? 'backward' : 'forward', by);
    })
  );
}

/** Returns the text that was selected. */
function collapse(editor: HTMLElement, to: Edge): string {
  const selected = copy(editor) ?? '';
  if (selected && !pressKey(editor, steps[to].character)) {
    moveInPage(editor, (selection) => (to === 'start' ? selection.collapseToStart() : selection.collapseToEnd()));
  }
  return selected;
}

/** Selects `length` characters from the caret toward an edge. `ahead` is all the text on that side. */
function extendOver(editor: HTMLElement, toward: Edge, ahead: string, length: number): boolean {
  let earlier: number | undefined;
  for (let round = 0; round < mostRounds; round++) {
    const reached = copy(editor)?.length ?? 0;
    if (reached === length || reached === earlier) return reached === length;
    earlier = reached;
    const [near, far] = [Math.min(reached, length), Math.max(reached, length)];
    const between = toward === 'end' ? ahead.slice(near, far) : ahead.slice(ahead.length - far, ahead.length - near);
    const lines = between.split('\n').length - 1;
    // One key may cross several characters, as in an emoji or an indent.
    for (let left = lines || Math.ceil(between.length / 4); left > 0; left--) {
      extend(editor, reached < length ? toward : opposite(toward), lines ? 'line' : 'character');
    }
  }
  return false;
}

/**
 * The editor's whole text and caret offset, or undefined if it cannot be read by copying. Collapses the selection to
 * its end.
 */
export function readUndrawn(editor: HTMLElement): Whole | undefined {
  // No key goes to a program that is no editor, such as a terminal.
  if (copy(editor) === undefined && !editor.isContentEditable) return undefined;
  collapse(editor, 'end');
  if (copy(editor) || !extend(editor, 'start', 'all')) return undefined;
  const before = collapse(editor, 'end');
  extend(editor, 'end', 'all');
  return { text: before + collapse(editor, 'start'), caret: before.length };
}

/** Whether exactly `span` is selected afterwards. An offset past the text means its end. */
export function selectUndrawn(editor: HTMLElement, span: TextSpan): boolean {
  const whole = readUndrawn(editor);
  if (!whole) return false;
  const { text, caret } = whole;
  const [start, end] = [Math.min(span.start, text.length), Math.min(span.end, text.length)];
  const reach = (from: number, to: number): boolean => {
    if (to === 0 || to === text.length) return from === to || extend(editor, to === 0 ? 'start' : 'end', 'all');
    if (to < from) return extendOver(editor, 'start', text.slice(0, from), from - to);
    return extendOver(editor, 'end', text.slice(from), to - from);
  };
  const go = (from: number, to: number): boolean => {
    const hasArrived = reach(from, to);
    collapse(editor, to < from ? 'start' : 'end');
    return hasArrived;
  };
  const [nearest = 0] = [caret, 0, text.length].sort((one, other) => Math.abs(one - end) - Math.abs(other - end));
  if (!go(caret, nearest) || !go(nearest, end)) return false;
  if (reach(end, start) && (copy(editor) ?? '') === text.slice(start, end)) return true;
  collapse(editor, 'end');
  return false;
}

/** The whole text of an editor that draws only part of it. Its selection stays. */
export function peekAtUndrawn(editor: HTMLElement): string | undefined {
  if (!isPartlyDrawn(editor) || focusedEditor() !== editor) return undefined;
  const returnFocus = simulateFocus(editor);
  const { length } = copy(editor) ?? '';
  const whole = readUndrawn(editor);
  if (whole && length > 0) selectUndrawn(editor, { start: Math.max(0, whole.caret - length), end: whole.caret });
  returnFocus();
  return whole?.text.trim();
}
