/** A control, with the text that the page puts on either side of it. */
export type FoundControl = { element: HTMLElement; before: string; after: string; heading: string };

const controls = 'input, select, textarea, [role="combobox"]';
const notFields = /^(?:hidden|submit|button|reset|image)$/;
const silent = /^(?:script|style|noscript|template|svg|select|textarea|datalist|button|head)$/;
const headings = /^(?:legend|h[1-6]|caption)$/;
const hasLetter = /[\p{L}〒]/u;

export const tidyLabel = (text: string | null | undefined): string =>
  (text ?? '').slice(0, 2_000).replace(/\s+/g, ' ').trim();

function isField(element: Element): boolean {
  if (!element.matches(controls)) return false;
  if (element.localName === 'input') return !notFields.test((element as HTMLInputElement).type);
  return element.role !== 'combobox' || !element.querySelector('input:not([type="hidden"])');
}

/** As they are drawn: through shadow roots, slots and frames of the same origin. */
function childrenOf(element: Element): Node[] {
  if (element.localName === 'iframe') {
    const frame = element as HTMLIFrameElement;
    return frame.contentDocument?.body && !frame.hasAttribute('sandbox') ? [frame.contentDocument.body] : [];
  }
  const assigned = element.localName === 'slot' ? (element as HTMLSlotElement).assignedNodes() : [];
  return assigned.length > 0 ? assigned : [...(element.shadowRoot ?? element).childNodes];
}

/** Fills `found` in the page's order, and yields after each node so that the caller can pause. */
export function* walkFields(root: Element, found: FoundControl[]): Generator<void> {
  const stack: Node[] = [root];
  let [before, heading] = ['', ''];
  let last: FoundControl | undefined;
  for (let node = stack.pop(); node; node = stack.pop()) {
    yield;
    if (node.nodeType === Node.TEXT_NODE) {
      if (!hasLetter.test(node.nodeValue ?? '')) continue;
      const text = tidyLabel(node.nodeValue);
      if (last) last.after = text;
      last = undefined;
      if (!/^\W*(?:required|optional|必須|任意|필수|必填)\W*$/i.test(text)) before = text;
    }
    if (node.nodeType !== Node.ELEMENT_NODE) continue;
    const element = node as HTMLElement;
    if (isField(element)) {
      last = { element, before, after: '', heading };
      found.push(last);
    } else if (!silent.test(element.localName)) {
      if (headings.test(element.localName)) heading = tidyLabel(element.textContent);
      for (const child of childrenOf(element).reverse()) stack.push(child);
    }
  }
}

export function parentAcrossRoots(element: Element): Element | null {
  return element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host ?? null;
}
