import { wordingOf } from '../../../core/text/wording';
import { hidesContent, hidesText } from '../../pages/visibility';
import { drawnChildren } from '../../pages/visible-copy';
import { controls } from '../message-text';

/** One text node that a reader can see. */
export type TextPiece = {
  node: Text;
  text: string;
  wording: string;
  /** Its ancestors as drawn, from the body down. */
  path: Element[];
  /** The nearest of them that starts a line. */
  block: Element;
  size: number;
  isBold: boolean;
};

export type ShownText = { pieces: TextPiece[]; roots: (Document | ShadowRoot)[] };

const neverText = `script, style, noscript, template, svg, iframe, select, textarea, input, time, details, ${controls},
  [contenteditable]:not([contenteditable="false"]), [role="toolbar"], [role="menu"], [role="tooltip"]`;
const aroundChat = 'nav, aside, dialog, [role="navigation"], [role="dialog"], [role="alert"]';

/** The text of the page in drawing order, through open shadow roots, without controls and what lies around the chat. */
export function pageText(composer: Element): ShownText {
  const page: ShownText = { pieces: [], roots: [document] };
  const holdsChat = (element: Element): boolean => {
    for (let inner: Node | undefined = composer; inner; inner = (inner.getRootNode() as ShadowRoot).host) {
      if (element.contains(inner)) return true;
    }
    return false;
  };

  function visit(element: Element, outer: Element[], outerBlock: Element): void {
    if (element.matches(neverText) || (element.matches(aroundChat) && !holdsChat(element))) return;
    const style = getComputedStyle(element);
    if (hidesContent(element, style)) return;
    const isInProse = element.parentElement?.closest('p, li, td, th, blockquote, h1, h2, h3, h4');
    const isSmallControl =
      style.cursor === 'pointer' && element.textContent.length < 40 && !element.matches('div, p, li, a[href^="http"]');
    if (isSmallControl && !isInProse) return;
    if (element.shadowRoot) page.roots.push(element.shadowRoot);
    const path = [...outer, element];
    const block = (element.localName === 'div' ? /^(?:inline|contents)$/ : /^(?:inline|contents)/).test(style.display)
      ? outerBlock
      : element;
    const children = [...drawnChildren(element)];
    const isReversed = style.flexDirection === 'column-reverse' && style.display.endsWith('flex');
    for (const node of isReversed ? children.reverse() : children) {
      if (node instanceof Element) visit(node, path, block);
      else if (node instanceof Text && node.data.trim() && !hidesText(style)) {
        const text = node.data.trim();
        const look = { size: Number.parseFloat(style.fontSize), isBold: Number(style.fontWeight) > 500 };
        page.pieces.push({ node, text, wording: wordingOf(text), path, block, ...look });
      }
    }
  }

  visit(document.body, [], document.body);
  return page;
}

/** A signature from the tags and classes of a piece's nearest ancestors. Pieces drawn by one template share it. */
export function elementShapeOf({ path }: TextPiece): string {
  return path
    .map(({ localName, classList }) => [localName, ...classList].join('.'))
    .slice(-4)
    .join(' ');
}

export function tagsOf({ path }: TextPiece): string {
  return path.map(({ localName }) => localName).join(' ');
}
