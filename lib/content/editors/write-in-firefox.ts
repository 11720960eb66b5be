import { selectionAround } from './caret';
import { runCommand } from './command';

/** Firefox would write after the last paragraph, where an editor expects nothing. */
function endInLastParagraph(editor: HTMLElement, selection: Selection): void {
  if (selection.focusNode !== editor || selection.focusOffset === 0) return;
  let last: Node = editor;
  while (last.lastChild && last.lastChild.nodeName !== 'BR') last = last.lastChild;
  const end = last instanceof Text ? last.length : Math.max(0, last.childNodes.length - 1);
  if (selection.isCollapsed) selection.collapse(last, end);
  else selection.extend(last, end);
}

/**
 * Leaves the first selected character in place if the text starts with it, and returns the rest of the text. Emptying a
 * last line would also remove the break before it.
 */
function withoutKeptStart(selection: Selection, text: string): string {
  const { startContainer: node, startOffset, endContainer, endOffset, collapsed } = selection.getRangeAt(0);
  const [first = ''] = text;
  if (collapsed || text === first || !(node instanceof Text) || !node.data.startsWith(first, startOffset)) return text;
  selection.setBaseAndExtent(node, startOffset + first.length, endContainer, endOffset);
  return text.slice(first.length);
}

/** Firefox's command makes line breaks inside one paragraph, which ProseMirror drops. */
export function typeInFirefox(editor: HTMLElement, text: string): void {
  const selection = selectionAround(editor);
  if (!selection?.rangeCount) return;
  if (!editor.matches('.ProseMirror')) {
    runCommand('insertText', withoutKeptStart(selection, text));
    return;
  }
  endInLastParagraph(editor, selection);
  for (const [at, line] of text.split('\n').entries()) {
    if (at > 0) runCommand('insertParagraph');
    if (line) runCommand('insertText', line);
  }
}
