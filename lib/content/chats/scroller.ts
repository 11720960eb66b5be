const slackPx = 8;

export function parentOf(node: Node): Element | null {
  const { parentNode, assignedSlot } = node as Element;
  return assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : node.parentElement);
}

/** The element that scrolls a message out of view, or else the page itself. */
export function scrollerOf(message: Element): Element {
  for (let element = parentOf(message); element && element !== document.body; element = parentOf(element)) {
    const overflows = element.scrollHeight > element.clientHeight + slackPx;
    if (overflows && /auto|scroll/.test(getComputedStyle(element).overflowY)) return element;
  }
  return document.scrollingElement ?? document.body;
}

/** How far it can still scroll each way. A reversed column counts from its end, in negative numbers. */
export function scrollRoomIn(scroller: Element): { above: number; below: number } {
  const range = scroller.scrollHeight - scroller.clientHeight;
  const isReversed = getComputedStyle(scroller).flexDirection === 'column-reverse';
  const above = isReversed ? range + scroller.scrollTop : scroller.scrollTop;
  const beyondSlack = (room: number): number => (room > slackPx ? room : 0);
  return { above: beyondSlack(above), below: beyondSlack(range - above) };
}

/** Where the scroller's visible part ends, in the viewport. */
export function bottomOf(scroller: Element): number {
  return scroller === document.scrollingElement ? innerHeight : scroller.getBoundingClientRect().bottom;
}

/** A row of buttons has less text than this. */
const longestToolbarText = 200;

/**
 * Whether a virtual list leaves more than a screen empty between two messages, in place of messages that it has
 * unloaded.
 */
export function hasGapBetween(upper: Element | undefined, lower: Element): boolean {
  if (!upper || lower.getBoundingClientRect().top - upper.getBoundingClientRect().bottom < innerHeight * 1.5)
    return false;
  const between = new Range();
  between.setStartAfter(upper);
  between.setEndBefore(lower);
  const pictures = [...document.querySelectorAll('img, canvas, video, iframe')].filter((each) =>
    between.intersectsNode(each),
  );
  return (
    between.toString().trim().length < longestToolbarText && pictures.every(({ clientHeight }) => clientHeight < 100)
  );
}
