import { neverText } from '../../documents/main-text/never-text';
import { hidesContent, hidesText } from './visibility';

const formula = '.katex, math';

export type CopyOptions = {
  /** Matches more elements to leave out. */
  skip?: string;
  /** Names further nodes to leave out. */
  omit?: (node: Node) => boolean;
  /** The copy ends after this many elements, so that a huge page cannot freeze its tab. */
  maxElements?: number;
};

/** The children as they are drawn: through open shadow roots and their slots. */
export function drawnChildren(element: Element): Iterable<Node> {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length) return element.assignedNodes();
  if (element instanceof HTMLDetailsElement && !element.open) return element.querySelectorAll(':scope > summary');
  return (element.shadowRoot ?? element).childNodes;
}

/**
 * Copies what a reader can see of `root` into `target`, a document with no window, in which nothing loads or runs.
 * What styles said about line breaks is kept as markup.
 */
export function visibleCopy(root: Element, target: Document, options: CopyOptions = {}): Element {
  const skip = options.skip ? `${neverText}, ${options.skip}` : neverText;
  let room = options.maxElements ?? Number.POSITIVE_INFINITY;

  function copyOf(element: Element): Element | undefined {
    if (element.matches(skip) || room-- <= 0) return undefined;
    const style = getComputedStyle(element);
    if (hidesContent(element, style)) return undefined;
    const tex = element.matches(formula) && element.querySelector('annotation[encoding="application/x-tex"]');
    if (tex) return Object.assign(target.createElement('span'), { textContent: `$${tex.textContent.trim()}$` });

    const copy = target.importNode(element, false);
    fill(copy, element, style);
    const isPlainBox = element.localName === 'span' || element.localName.includes('-');
    if (!isPlainBox || !/^(?:block|flex|grid)$/.test(style.display) || element.closest('pre, h1, h2, h3, h4')) {
      return copy;
    }
    const block = target.createElement('div');
    block.append(copy);
    return block;
  }

  function fill(copy: Element, element: Element, style: CSSStyleDeclaration): void {
    const showsText = !hidesText(style);
    const keepsLines = /^(?:pre|break-spaces)/.test(style.whiteSpace) && !element.closest('pre');
    for (const child of drawnChildren(element)) {
      if (options.omit?.(child)) continue;
      if (child instanceof Element) copy.append(copyOf(child) ?? '');
      else if (child instanceof Text && (showsText || !child.data.trim())) {
        const [first = '', ...lines] = keepsLines ? child.data.split('\n') : [child.data];
        copy.append(first);
        for (const line of lines) copy.append(target.createElement('br'), line.replace(/^ +/, keepIndent));
      }
    }
  }

  const copy = target.importNode(root, false);
  fill(copy, root, getComputedStyle(root));
  return copy;
}

function keepIndent(spaces: string): string {
  return '\u00a0'.repeat(spaces.length);
}
