import { type DescribedField, optionsOf } from './describe';
import { tidyLabel } from './walk';

export const isList = ({ field }: DescribedField): boolean => field.type === 'select' || field.type === 'radio';
export const isCombobox = (described: DescribedField): boolean =>
  !isList(described) && described.elements[0]?.role === 'combobox';

/** Letters and digits in lower case, so that the punctuation and blanks of an input mask are ignored. */
export const withoutMask = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** Whether a field that shows `shown` holds `text`, allowing for a mask and a country code that it puts first. */
export function showsValue(shown: string, text: string): boolean {
  return (
    withoutMask(shown) === withoutMask(text) ||
    (/^\+\d/.test(shown) && /^\d{6,}$/.test(withoutMask(text)) && withoutMask(shown).endsWith(withoutMask(text)))
  );
}

/** The place of a list's chosen option, or -1. */
export function choiceIn({ field, elements }: DescribedField): number {
  if (field.type === 'select') return (elements[0] as HTMLSelectElement).selectedIndex;
  return elements.findIndex((radio) => (radio as HTMLInputElement).checked);
}

/** The value that the field shows. Never call it for a secret field. */
export function valueIn(described: DescribedField): string {
  const control = described.elements[0] as HTMLInputElement;
  if (isList(described)) return optionsOf(described.elements)[choiceIn(described)]?.text ?? '';
  if (described.field.type === 'combobox') return tidyLabel(control.textContent);
  // Some comboboxes empty their box, and draw the choice beside it.
  const beside = isCombobox(described) ? control.parentElement?.previousElementSibling : undefined;
  return control.value || (beside?.matches('[class*="value" i]') ? tidyLabel(beside.textContent) : '');
}

export function raiseEvents(element: Element, ...types: string[]): void {
  for (const type of types) {
    const init = { bubbles: true, composed: true, cancelable: true };
    const Kind = type.startsWith('pointer') ? PointerEvent : /^mouse|^click/.test(type) ? MouseEvent : Event;
    element.dispatchEvent(new Kind(type, init));
  }
}

/** Yields, so that the page's framework can render after an event. */
export const settle = (ms = 0): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

const patienceMs = 2_500;

export async function eventually<Value>(look: () => Value | undefined): Promise<Value | undefined> {
  for (const until = performance.now() + patienceMs; look() === undefined && performance.now() < until; )
    await settle(40);
  return look();
}
