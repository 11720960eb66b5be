import { type Described, optionsOf } from './describe';
import { tidyLabel } from './walk';

export const isList = ({ field }: Described): boolean => field.type === 'select' || field.type === 'radio';
export const isCombobox = (described: Described): boolean =>
  !isList(described) && described.elements[0]?.role === 'combobox';

/** A mask adds only punctuation and blanks. */
export const bare = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** Whether a field that shows `shown` holds `text`, allowing for a mask and a country code that it puts first. */
export function shows(shown: string, text: string): boolean {
  return (
    bare(shown) === bare(text) ||
    (/^\+\d/.test(shown) && /^\d{6,}$/.test(bare(text)) && bare(shown).endsWith(bare(text)))
  );
}

/** The place of a list's chosen option, or -1. */
export function choiceIn({ field, elements }: Described): number {
  if (field.type === 'select') return (elements[0] as HTMLSelectElement).selectedIndex;
  return elements.findIndex((radio) => (radio as HTMLInputElement).checked);
}

/** What the user sees in it. Never call it for a secret. */
export function valueIn(described: Described): string {
  const control = described.elements[0] as HTMLInputElement;
  if (isList(described)) return optionsOf(described.elements)[choiceIn(described)]?.text ?? '';
  if (described.field.type === 'combobox') return tidyLabel(control.textContent);
  // Some comboboxes empty their box, and draw the choice beside it.
  const beside = isCombobox(described) ? control.parentElement?.previousElementSibling : undefined;
  return control.value || (beside?.matches('[class*="value" i]') ? tidyLabel(beside.textContent) : '');
}

export function raise(element: Element, ...types: string[]): void {
  for (const type of types) {
    const init = { bubbles: true, composed: true, cancelable: true };
    const Kind = type.startsWith('pointer') ? PointerEvent : /^mouse|^click/.test(type) ? MouseEvent : Event;
    element.dispatchEvent(new Kind(type, init));
  }
}

/** Lets a framework draw what it has made of an event. */
export const settle = (ms = 0): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

const patienceMs = 2_500;

export async function eventually<Value>(look: () => Value | undefined): Promise<Value | undefined> {
  for (const until = performance.now() + patienceMs; look() === undefined && performance.now() < until; )
    await settle(40);
  return look();
}
