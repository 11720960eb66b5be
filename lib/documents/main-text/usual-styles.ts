const forScreenReaders = '.sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text, .screen-reader-only';
const laidOutByStyle = 'a, span, button, label, time, small, strong, b, del, ins, s, i';

/** Whether two neighbours without a space between them are separate labels, as a name and its price are. */
function areApart(before: Element, after: Element): boolean {
  const [end, start] = [before.textContent, after.textContent];
  if (end.length < 2 || !/[\p{L}\p{N}]$/u.test(end) || !/^[\p{L}\p{N}]/u.test(start)) return false;
  const isControl = (element: Element): boolean => element.matches('a, button, label, time');
  return isControl(before) || isControl(after) || (/^\p{Lu}\p{Ll}|^\p{N}/u.test(start) && /\p{Ll}$/u.test(end));
}

/** Removes text meant for screen readers, and puts a space between adjacent labels that only styles kept apart. */
export function applyUsualStyles(root: Element): void {
  for (const element of root.querySelectorAll(forScreenReaders)) element.remove();
  for (const element of root.querySelectorAll(laidOutByStyle)) {
    const before = element.previousSibling;
    if (before instanceof Element && areApart(before, element) && !element.closest('pre, code')) element.before(' ');
  }
}
