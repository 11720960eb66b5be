export function isShown(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
}

/** Whether the element's style hides it with all that it holds. */
export function hidesContent(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'none' || style.contentVisibility === 'hidden') return true;
  const isPlaced = style.position === 'absolute' || style.position === 'fixed';
  const isTransparent = style.opacity === '0';
  if (!isPlaced && !isTransparent && style.overflowX === 'visible') return false;
  if (style.display === 'contents' || element === document.body) return false;

  const box = element.getBoundingClientRect();
  // Sections below the fold are often transparent only until they fade in.
  if (isTransparent && !(box.top > innerHeight && /[1-9]/.test(style.transitionDuration + style.animationDuration))) {
    return true;
  }
  if (style.overflowX !== 'visible' && (box.width <= 1 || box.height <= 1)) return true;
  const isClipped = style.clip === 'rect(0px, 0px, 0px, 0px)' || /^inset\((?:50|100)%\)/.test(style.clipPath);
  const isOffPage = Number.parseFloat(style.left) < -999 || Number.parseFloat(style.top) < -999;
  return isPlaced && (isClipped || (isOffPage && (box.right + scrollX < 0 || box.bottom + scrollY < 0)));
}

/** Whether the element's own text cannot be seen, though a child's might be. */
export function hidesText(style: CSSStyleDeclaration): boolean {
  const isColourless = /^rgba\(.*, 0\)$/.test(style.color) && !style.backgroundClip.includes('text');
  return (
    style.visibility !== 'visible' ||
    Number.parseFloat(style.fontSize) < 2 ||
    Number.parseFloat(style.textIndent) < -999 ||
    isColourless
  );
}
