import type { Item } from '../item';
import { visibleLines } from '../text/visible-lines';
import { anyClosing, anyOpening, blockClosing, blockOpening } from './block-marks';

/** What a block costs before its first item, in characters. */
export const wrapperLength = `${blockOpening}\n${blockClosing}\n`.length;

/**
 * Removes block marks from an item's text, where they could end the block early and make the rest look like the user's
 * words.
 */
const disarmed = (text: string): string => text.replace(anyOpening, '…').replace(anyClosing, '…');

/** An item as it stands in a block, with its final line break. */
export function writtenOut({ label, text, quote }: Item): string {
  const heading = visibleLines(label).join(' ');
  const lines = visibleLines(text.trim());
  if (!quote) return disarmed(`- ${heading}: ${lines.join(' ')}\n`);
  return disarmed(`${heading}:\n${lines.map((line) => `> ${line}`.trimEnd()).join('\n')}\n`);
}

/** The text that goes into a chat box: facts, then quotations, each in their order. Empty without items. */
export function blockOf(items: Item[]): string {
  if (items.length === 0) return '';
  const ordered = items.toSorted((a, b) => Number(a.quote !== undefined) - Number(b.quote !== undefined));
  return `${blockOpening}\n${disarmed(ordered.map(writtenOut).join(''))}${blockClosing}\n`;
}
