import { readableText } from '../../documents/main-text/readable-text';
import { type CopyOptions, visibleCopy } from '../pages/visible-copy';

export const controls = 'button, [role="button"], .sr-only, .cdk-visually-hidden';

/** Some sites lay a table's cells out in a grid, with no rows. */
function asTable(grid: Element): Element {
  const table = grid.ownerDocument.createElement('table');
  const width = grid.querySelectorAll('[role="columnheader"]').length;
  grid.querySelectorAll('[role="columnheader"], [role="cell"]').forEach((cell, at) => {
    (at % width ? table.rows[table.rows.length - 1] : table.insertRow())?.insertCell().append(...cell.childNodes);
  });
  return table;
}

/** The Monaco editor places its lines by style, in any order. */
function asCode(editor: Element): string {
  const lines = [...editor.querySelectorAll<HTMLElement>('.view-line')];
  const topOf = ({ style }: HTMLElement): number => Number.parseFloat(style.top) || 0;
  const ordered = lines.sort((a, b) => topOf(a) - topOf(b));
  return ordered.map(({ textContent }) => textContent.replaceAll('\u00a0', ' ')).join('\n');
}

/** What a reader sees of a message, with its formulas as TeX. */
export function messageText(root: Element, options: CopyOptions): string {
  const copy = visibleCopy(root, document.implementation.createHTMLDocument(), options);
  for (const formula of copy.querySelectorAll('[data-math]')) {
    formula.replaceChildren(`$${formula.getAttribute('data-math')}$`);
  }
  for (const grid of copy.querySelectorAll('div[role="table"]:has([role="columnheader"])')) {
    grid.replaceWith(asTable(grid));
  }
  for (const editor of copy.querySelectorAll('.monaco-editor')) editor.replaceWith(asCode(editor));
  return readableText(copy);
}
