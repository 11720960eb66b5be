import { isTextField, selectionAround } from './caret';
import { withoutSpace } from './compare-text';

/** Offsets into `boxTextOf`. */
export type TextSpan = { start: number; end: number };

/**
 * An offset between two lines can mean the end of the first or the start of the second. These choose the second, for
 * the start and for the end of a span.
 */
export type LineEdges = { startsLine: boolean; takesBreak: boolean };

/** A placeholder, a proposed completion or another writer's name: drawn in the box, but no part of its text. */
function isOverlay(node: Node, editor: HTMLElement): boolean {
  const island = node.parentElement?.closest('[contenteditable="false"]');
  if (!island || !editor.contains(island)) return false;
  const isNamedSo = island.matches('[aria-hidden="true"], [class*="placeholder" i]');
  return isNamedSo || getComputedStyle(island).pointerEvents === 'none';
}

function textNodesOf(editor: HTMLElement): Text[] {
  const walker = document.createTreeWalker(editor, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (!isOverlay(node, editor)) nodes.push(node as Text);
  }
  return nodes;
}

/** Every character in a box. A rich editor's line breaks are markup, and are not among them. */
export function boxTextOf(editor: HTMLElement): string {
  if (isTextField(editor)) return editor.value;
  return textNodesOf(editor)
    .map(({ data }) => data)
    .join('');
}

// biome-ignore lint/performance/useDomNodeTextContent: only `innerText` has the line breaks.
const linesIn = (element: HTMLElement): string => element.innerText;

/** What a box holds, as its user sees it. */
export function draftIn(editor: HTMLElement): string {
  if (!editor.isConnected || !withoutSpace(boxTextOf(editor))) return '';
  if (isTextField(editor)) return editor.value.trim();
  // Rich editors hold a paragraph for each line, between which `innerText` would put a blank one.
  const lines = [...editor.childNodes].every((node) => node instanceof HTMLParagraphElement) && editor.children;
  const text = lines ? [...lines].map((line) => linesIn(line as HTMLElement).trimEnd()).join('\n') : linesIn(editor);
  return text
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replaceAll('\u00a0', ' ')
    .trim();
}

/** Where the end of `range` lies in `boxTextOf`. */
export function offsetOf(editor: HTMLElement, { endContainer, endOffset }: Range): number {
  const before = new Range();
  before.setStart(editor, 0);
  before.setEnd(endContainer, endOffset);
  return before.toString().length;
}

/** Between two lines, the `later` point is the start of the second. */
function pointAt(editor: HTMLElement, offset: number, later: boolean): [Node, number] {
  let left = offset;
  for (const node of textNodesOf(editor)) {
    if (later ? left < node.length : left <= node.length) return [node, left];
    left -= node.length;
  }
  return [editor, editor.childNodes.length];
}

/** An offset past the text means the very end of the box. */
export function selectDrawn(editor: HTMLElement, { start, end }: TextSpan, edges: LineEdges): void {
  if (isTextField(editor)) {
    // An email field does not let its selection be set.
    if (editor.selectionEnd !== null) {
      editor.setSelectionRange(Math.min(start, editor.value.length), Math.min(end, editor.value.length));
    } else if (start === 0 && end > 0) editor.select();
    return;
  }
  const from = pointAt(editor, start, edges.startsLine);
  selectionAround(editor)?.setBaseAndExtent(
    ...from,
    ...(start === end ? from : pointAt(editor, end, edges.takesBreak)),
  );
}
