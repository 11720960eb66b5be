import { anyClosing, anyOpening } from '../../core/suggestions/block-marks';
import type { TextSpan } from './box-text';

/** The last whole block of context in a text, without the user's own marks that touch it. */
export function lastBlockIn(text: string): TextSpan | undefined {
  const closings = [...text.matchAll(anyClosing)];
  const opening = [...text.slice(0, closings.at(-1)?.index ?? 0).matchAll(anyOpening)].at(-1);
  const closing = opening && closings.find(({ index }) => index > opening.index);
  if (!opening || !closing) return undefined;
  return {
    start: opening.index + opening[0].search(/\[?\p{L}/u),
    end: closing.index + closing[0].replace(/(\p{L}\]?)\P{L}*$/u, '$1').length,
  };
}
