import { optionFor } from '../../core/forms/option';
import { eventually, raiseEvents, settle, valueIn } from './controls';
import type { DescribedField } from './describe';
import { setText } from './typing';
import { tidyLabel } from './walk';

const press = (element: Element): void =>
  raiseEvents(element, 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click');

/** With -1, nothing is chosen. */
export function choose({ field, elements }: DescribedField, place: number): void {
  const [first] = elements as [HTMLSelectElement];
  if (field.type === 'select') {
    first.selectedIndex = place;
    raiseEvents(first, 'input', 'change');
  } else if (place >= 0) elements[place]?.click();
  else for (const radio of elements as HTMLInputElement[]) radio.checked = false;
}

function optionsShown(control: HTMLElement): HTMLElement[] {
  const root = control.getRootNode() as Document | ShadowRoot;
  const id = control.getAttribute('aria-controls') ?? control.getAttribute('aria-owns');
  const list = id ? (root.getElementById(id) ?? control.ownerDocument.getElementById(id)) : root;
  const options = list?.querySelectorAll<HTMLElement>('[role="option"]:not([aria-disabled="true"])') ?? [];
  return [...options].filter((option) => option.checkVisibility());
}

/** Opens an ARIA combobox, and picks the option that is one of the spellings. One that only suggests keeps the typed text. */
export async function pickOption(described: DescribedField, text: string, spellings: string[]): Promise<boolean> {
  const control = described.elements[0] as HTMLInputElement;
  const takesText = control.matches('input:read-write');
  const find = (): HTMLElement | undefined => {
    const options = optionsShown(control);
    const texts = options.map(({ textContent }) => ({ text: tidyLabel(textContent), value: '' }));
    return options[optionFor([text, ...spellings], texts) ?? -1];
  };
  if (control.ariaExpanded !== 'true') press(control);
  await settle();
  if (takesText && !find()) setText(control, text);
  const option = await eventually(find);
  const wanted = option ? tidyLabel(option.textContent) : text;
  if (option) press(option);
  else if (!takesText && control.ariaExpanded === 'true') press(control);
  control.blur();
  const isHeld = (): true | undefined =>
    optionFor([wanted, ...spellings], [{ text: valueIn(described), value: '' }]) === 0 || undefined;
  await settle();
  return Boolean(option ? await eventually(isHeld) : isHeld());
}
