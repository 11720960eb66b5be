import type { Item } from '../item';

const nameOf = ({ key, label, text }: Item): string => [key, label, text].join('\n');

/**
 * Tells whether an item is among `sent` word for word. What was built from items before their release, such as a form's
 * value or a training example, may be handed over only if all of them are.
 */
export function verbatimAmong(sent: Item[]): (item: Item) => boolean {
  const released = new Set(sent.map(nameOf));
  return (item) => released.has(nameOf(item));
}
