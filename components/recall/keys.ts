/** Up and Down step between the search box and the cards, and `/` returns to the box. */
export function moveFocus(event: KeyboardEvent, searchBox: HTMLInputElement): void {
  const { key, target, isComposing, altKey, ctrlKey, metaKey } = event;
  const needsKeys = (target as Element).matches('textarea, select, [type="date"]');
  if (isComposing || altKey || ctrlKey || metaKey || needsKeys) return;
  const stops = [searchBox, ...document.querySelectorAll<HTMLElement>('.card')];
  const here = stops.findIndex((stop) => stop.contains(target as Node));
  const next = { ArrowDown: here + 1, ArrowUp: here - 1, '/': 0 }[key];
  if (next === undefined || next === here || !stops[next]) return;
  event.preventDefault();
  stops[next].focus();
}
