import { hidesText } from '../pages/visibility';
import { parentAcrossRoots } from './walk';

type Box = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

const smallest = 6;
const faintest = 0.25;
const farAway = 2_000;
const clipsAll = /^(?:inset\((?:[5-9]\d|100)%|(?:circle|ellipse)\(0(?:px|%)|polygon\((?:0(?:px|%)[ ,]*)+\))/;

const isRoomy = ({ left, top, right, bottom }: Box): boolean => right - left >= smallest && bottom - top >= smallest;

/** The element and its ancestors as rendered, through slots and shadow roots. */
export function renderedAncestorsOf(element: Element): Element[] {
  const line: Element[] = [];
  for (let box: Element | null = element; box; box = box.assignedSlot ?? parentAcrossRoots(box)) line.push(box);
  return line;
}

function opacityOf({ opacity, filter }: CSSStyleDeclaration): number {
  return Number(opacity) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
}

function isClippedAway({ clip, clipPath, position }: CSSStyleDeclaration): boolean {
  const [top = 0, right = farAway, bottom = farAway, left = 0] = clip.match(/-?[\d.]+(?=px)/g)?.map(Number) ?? [];
  return clipsAll.test(clipPath) || (/absolute|fixed/.test(position) && !isRoomy({ left, top, right, bottom }));
}

/** Clips a span to a container along one axis. In a scrollable container it can be scrolled to anywhere within it. */
function within(
  [from, to]: [number, number],
  start: number,
  end: number,
  overflow: string,
  scrolled: number,
): [number, number] {
  if (overflow === 'visible') return [from, to];
  const scrolls = /auto|scroll/.test(overflow) && to > start - Math.abs(scrolled);
  return scrolls ? [start, end] : [Math.max(from, start), Math.min(to, end)];
}

function isOnPage(box: Box, page: Document, isFixed: boolean, isMovedFarDown: boolean): boolean {
  const { scrollX, scrollY, innerWidth, innerHeight } = page.defaultView as Window;
  if (isFixed) return box.right > 0 && box.bottom > 0 && box.left < innerWidth && box.top < innerHeight;
  const body = page.body.getBoundingClientRect();
  const isBeside =
    box.right < Math.min(body.left, -scrollX) + smallest || box.left > Math.max(body.right, innerWidth) + farAway / 2;
  return (
    !isBeside && box.bottom + scrollY + page.body.scrollTop > smallest && !(isMovedFarDown && box.top > body.bottom)
  );
}

/** Whether it is drawn, at a size and in a place where the user can scroll to it. What lies over it is not looked at. */
function isDrawn(element: Element): boolean {
  const page = element.ownerDocument;
  let box: Box = element.getBoundingClientRect();
  if (!page.defaultView || !isRoomy(box) || !element.checkVisibility({ visibilityProperty: true })) return false;
  let [opacity, placed, isMovedFarDown] = [1, 'static', false];
  for (const holder of renderedAncestorsOf(element)) {
    const style = getComputedStyle(holder);
    opacity *= opacityOf(style);
    if (opacity < faintest || isClippedAway(style) || holder.hasAttribute('inert')) return false;
    const holdsPlaced = style.transform !== 'none' || (placed === 'absolute' && style.position !== 'static');
    if (/absolute|fixed/.test(placed) && !holdsPlaced) continue;
    placed = style.position;
    isMovedFarDown ||= Number.parseFloat(style.top) > farAway || new DOMMatrix(style.transform).f > farAway;
    const clips = style.overflow !== 'visible' && !/^(?:inline|contents)$/.test(style.display);
    if (!clips || holder === element || holder === page.body || holder === page.documentElement) continue;
    const edge = holder.getBoundingClientRect();
    const [left, right] = within([box.left, box.right], edge.left, edge.right, style.overflowX, holder.scrollLeft);
    const [top, bottom] = within([box.top, box.bottom], edge.top, edge.bottom, style.overflowY, holder.scrollTop);
    box = { left, top, right, bottom };
    if (!isRoomy(box)) return false;
  }
  const frame = page.defaultView.frameElement;
  return isOnPage(box, page, placed === 'fixed', isMovedFarDown) && (!frame || isDrawn(frame));
}

/** What the user sees of a control, if anything: itself, a replaced radio button's label, or the box of a combobox's caret. */
export function visiblePartOf(control: HTMLElement): Element | undefined {
  const { type, labels } = control as HTMLInputElement;
  if (type === 'radio' || type === 'checkbox') return [control, ...(labels ?? [])].find(isDrawn);
  const style = getComputedStyle(control);
  if (hidesText(style)) return undefined;
  if (isDrawn(control)) return control;
  const { width, height } = control.getBoundingClientRect();
  const isCaret = control.role === 'combobox' && width < smallest && height >= smallest && style.position === 'static';
  return isCaret && opacityOf(style) === 1 && control.parentElement && isDrawn(control.parentElement)
    ? control.parentElement
    : undefined;
}
