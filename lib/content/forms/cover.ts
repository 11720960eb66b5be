import { shadowRootOf } from '../../platform/page';
import { renderedAncestorsOf } from './visible-part';

/**
 * The points at which a field is tested, as shares of its width and height. A floating label or an icon may cover some.
 */
const spots = [
  [0.1, 0.5],
  [0.3, 0.7],
  [0.5, 0.5],
  [0.7, 0.3],
  [0.9, 0.5],
] as const;
const fewestClear = 2;
const tallestBar = 0.4;

function hasPaint({ backgroundColor, backgroundImage, backdropFilter }: CSSStyleDeclaration): boolean {
  const alpha = Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor)?.[1] ?? 1);
  return alpha > 0.3 || backgroundImage !== 'none' || backdropFilter !== 'none';
}

function paintsAt(element: Element, x: number, y: number): boolean {
  if (!element.checkVisibility({ opacityProperty: true })) return false;
  if (/^(?:img|svg|canvas|video|iframe|object|embed)$/.test(element.localName)) return true;
  const extras = ['::before', '::after'].map((part) => getComputedStyle(element, part));
  if ([getComputedStyle(element), ...extras.filter(({ content }) => content !== 'none')].some(hasPaint)) return true;
  const inner = 'attachInternals' in element ? shadowRootOf(element as HTMLElement) : undefined;
  return Boolean(inner?.elementsFromPoint(x, y).some((part) => part.getRootNode() === inner && paintsAt(part, x, y)));
}

/** What is painted over the element at a point, also around its frame. Nothing where the element is not at that point. */
function coversAt(element: Element, x: number, y: number): Element[] | undefined {
  const stack = (element.getRootNode() as Document | ShadowRoot).elementsFromPoint(x, y);
  if (!stack.includes(element)) return undefined;
  const own = stack.slice(0, stack.indexOf(element)).filter((over) => !element.contains(over) && paintsAt(over, x, y));
  const frame = element.ownerDocument.defaultView?.frameElement;
  if (!frame) return own;
  const { left, top } = frame.getBoundingClientRect();
  const outer = coversAt(frame, x + left + frame.clientLeft, y + top + frame.clientTop);
  return outer && [...own, ...outer];
}

function coversOf(face: Element): (Element[] | undefined)[] {
  const { left, top, width, height } = face.getClientRects()[0] ?? face.getBoundingClientRect();
  return spots.map(([across, down]) => coversAt(face, left + width * across, top + height * down));
}

function isBar(cover: Element): boolean {
  const stays = renderedAncestorsOf(cover).some((holder) => /fixed|sticky/.test(getComputedStyle(holder).position));
  return stays && !cover.closest(':popover-open') && cover.getBoundingClientRect().height < innerHeight * tallestBar;
}

/**
 * Whether something covers the element, judged without scrolling. A fixed header does not count, since the field can be
 * scrolled out from under it.
 */
export function seemsCovered(face: Element): boolean {
  const modal = face.ownerDocument.querySelector('dialog:modal');
  if (modal && !renderedAncestorsOf(face).includes(modal)) return true;
  return coversOf(face).filter((covers) => covers?.every(isBar) ?? true).length < fewestClear;
}

/**
 * Runs `test` with `pointer-events` forced on, because hit tests skip elements that take no clicks even if they are
 * opaque.
 */
function withEverythingSolid<Result>(face: Element, test: () => Result): Result {
  const undo: (() => void)[] = [];
  for (let at: Element | null | undefined = face; at; at = at.ownerDocument.defaultView?.frameElement) {
    const sheet = new (at.ownerDocument.defaultView as typeof window).CSSStyleSheet();
    sheet.replaceSync('@layer { *, ::before, ::after { pointer-events: auto !important } }');
    for (const root of new Set([at.ownerDocument, at.getRootNode() as ShadowRoot])) {
      root.adoptedStyleSheets.push(sheet);
      undo.push(() => root.adoptedStyleSheets.pop());
    }
  }
  try {
    return test();
  } finally {
    for (const step of undo) step();
  }
}

/** Scrolls to it if need be, and tells whether it is then in plain sight. */
export function comesIntoSight(face: Element): boolean {
  return withEverythingSolid(face, () =>
    (['nearest', 'center', 'end', 'start'] as const).some((block) => {
      face.scrollIntoView({ block, inline: 'nearest', behavior: 'instant' });
      return coversOf(face).filter((covers) => covers?.length === 0).length >= fewestClear;
    }),
  );
}
