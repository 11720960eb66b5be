import type { CapturedTurn, ChatCapture } from '../../core/capture';
import type { Turn } from '../../core/source';
import { sentencesOf } from '../../core/text/sentences';
import { wordingOf } from '../../core/text/wording';
import { splitText } from './split';

/** Without a shared id, less than this could be found in another turn by chance. */
const minMatchLength = 12;
const piecesCompared = 20;

function piecesOf({ text }: Turn): string[] {
  return sentencesOf(text)
    .slice(0, piecesCompared)
    .map((sentence) => wordingOf(sentence.replace(/…$/, '')));
}

/** For each turn that is left, the place of the captured turn that it was cut from, or −1. */
function originsOf(left: Turn[], { turns, whole, madeUpIds }: ChatCapture): number[] {
  const wordings = turns.map(({ text }) => wordingOf(text));
  let next = 0;
  return left.map((old) => {
    const pieces = old.isCut ? piecesOf(old) : [wordingOf(old.text)];
    const fits = (wording = ''): boolean =>
      pieces.every((piece) => (old.isCut ? wording.includes(piece) : wording === piece));
    const goesByText =
      (whole || madeUpIds === 'text' || (old.loose && !madeUpIds)) && pieces.join('').length >= minMatchLength;
    const origin = turns.findIndex(
      ({ id, author }, at) =>
        at >= next && author === old.author && (id === old.id || goesByText) && fits(wordings[at]),
    );
    next = Math.max(next, origin + 1);
    return origin;
  });
}

/**
 * Readies what is left of a shortened chat, and a capture of it, for merging. A cut turn gets its full text back, or it
 * would pass for an edit made today. A dropped turn takes the date of the next one that is left.
 */
export function alignShortenedChat(left: Turn[], capture: ChatCapture): { turns: Turn[]; capture: ChatCapture } {
  const origins = originsOf(left, capture);
  const lastFound = origins.findLastIndex((origin) => origin >= 0);
  const turns = left.map((old, at): Turn => {
    const [from = -1, origin = -1] = [origins[at - 1], origins[at]];
    const seen = capture.turns[origin];
    // Turns with gaps between them would be taken to be in a guessed order, and moved.
    if (!seen) return capture.whole && at < lastFound ? { ...old, gapBefore: undefined } : old;
    const isBridged =
      (capture.whole || from >= 0) && !capture.turns.slice(from + 1, origin + 1).some(({ gapBefore }) => gapBefore);
    const text = old.isCut ? { text: seen.text, cuts: splitText(seen.text), isCut: undefined } : {};
    // Take the page's id, since a short turn after a gap cannot be matched by position.
    const name =
      !capture.whole && !capture.madeUpIds && (old.isCut || old.gapBefore) ? { id: seen.id, loose: undefined } : {};
    return { ...old, ...text, ...name, gapBefore: isBridged ? undefined : old.gapBefore };
  });
  const dated = capture.turns.map((seen, at): CapturedTurn => {
    return { ...seen, at: seen.at ?? left[origins.findIndex((origin) => origin >= at)]?.at };
  });
  return { turns, capture: { ...capture, turns: dated } };
}
