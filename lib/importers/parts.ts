import { captureLimits } from '../core/capture-limits';

/** `text` in pieces that each fit a capture, cut after a line where there is one near the limit. */
export function splitToFit(text: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (text.length - start > captureLimits.partLength) {
    const room = text.slice(start, start + captureLimits.partLength).replace(/[\ud800-\udbff]$/, '');
    const afterLine = room.lastIndexOf('\n') + 1;
    const piece = afterLine > room.length / 2 ? room.slice(0, afterLine) : room;
    pieces.push(piece);
    start += piece.length;
  }
  return [...pieces, text.slice(start)];
}

/** Runs of turns or pages that each fit a capture. Adding to the end of `units` never changes an earlier run. */
export function groupToFit<Unit>(units: Unit[], most: number, lengthOf: (unit: Unit) => number): Unit[][] {
  const parts: Unit[][] = [];
  let length = 0;
  for (const unit of units) {
    const part = parts.at(-1);
    length += lengthOf(unit);
    if (part && part.length < most && length <= captureLimits.partLength) part.push(unit);
    else {
      parts.push([unit]);
      length = lengthOf(unit);
    }
  }
  return parts;
}

const titleLength = 200;

/** One line of a length that reads as a title. Parts after the first say which they are. */
export function titleOfPart(title: string, part = 0): string {
  const line = title.replace(/\s+/g, ' ').trim();
  const short = line.length > titleLength ? `${line.slice(0, titleLength - 1).trimEnd()}…` : line;
  return part === 0 ? short : `${short} (part ${part + 1})`.trim();
}
