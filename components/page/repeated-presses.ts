const controls = 'button, a, summary';
const rows = 'li, article, tr';

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Ignores the second click of a double click, unless it hits the same unchanged button outside any list. */
function ignoreSecondClicks(): void {
  let first: { control: Element | null; text?: string | null } | undefined;
  function onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest(controls);
    const text = control?.textContent;
    if (event.detail <= 1) first = { control, text };
    else if (control && (control !== first?.control || text !== first.text || control.closest(rows))) ignore(event);
  }
  addEventListener('click', onClick, { capture: true });
}

function ignoreHeldKeys(): void {
  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    const isPress = event.key === 'Enter' ? !target.matches('textarea') : event.key === ' ' && target.matches(controls);
    if (event.repeat && isPress) ignore(event);
  }
  addEventListener('keydown', onKeyDown, { capture: true });
}

/**
 * A double click or a held key is one press. The first may remove a row, so that the rest would go to whatever then lies
 * under the pointer or has the focus: the next row, a confirmation or Undo.
 */
export function ignoreRepeatedPresses(): void {
  ignoreSecondClicks();
  ignoreHeldKeys();
}
