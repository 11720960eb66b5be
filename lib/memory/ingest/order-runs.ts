import type { ChatCapture } from '../capture';
import type { Turn } from '../source';
import { namesakes } from './align-turns';

function runsOf(turns: Turn[]): Turn[][] {
  const runs: Turn[][] = [];
  for (const turn of turns) {
    if (turn.gapBefore || !runs.length) runs.push([]);
    runs.at(-1)?.push(turn);
  }
  return runs;
}

/** Runs of turns with gaps between them were stored in a guessed order. A capture that touches several corrects it. */
export function orderRuns(stored: Turn[], capture: ChatCapture): Turn[] {
  if (stored.every(({ position }) => position !== undefined)) return stored;
  const runs = runsOf(stored);
  const runOf = runs.flatMap((run) => run.map(() => run));
  const touched = new Set(namesakes(stored, capture).flatMap((at) => (at === undefined ? [] : [runOf[at] as Turn[]])));
  const others = runs.filter((run) => !touched.has(run));
  const opening =
    [...touched].some((run) => !run[0]?.gapBefore) || (stored[0]?.gapBefore && !capture.turns[0]?.gapBefore);
  const holdsEnd = touched.has(runs.at(-1) ?? []);
  if (capture.turns.slice(1).some(({ gapBefore }) => gapBefore)) return stored;
  if (!touched.size) return stored;
  const place = opening ? 0 : holdsEnd ? others.length : runs.findIndex((run) => touched.has(run));
  const ordered = others.toSpliced(place, 0, ...touched).flat();
  return ordered.map((turn, at) => (at > 0 && turn === stored[0] ? { ...turn, gapBefore: true } : turn));
}

/** Where a capture goes that shares no turn with the stored ones. */
export function placeOf(stored: Turn[], { turns: [first], toEnd }: ChatCapture): number {
  const position = first?.position;
  if (position !== undefined && stored.some((turn) => turn.position !== undefined)) {
    return stored.findLastIndex((turn) => (turn.position ?? Number.POSITIVE_INFINITY) < position) + 1;
  }
  if (toEnd) return stored.length;
  if (!first?.gapBefore) return toEnd === false || stored[0]?.gapBefore ? 0 : stored.length;
  // Chats open at their end and are scrolled upwards, so the earliest gap is the likeliest.
  const gap = stored.findIndex(({ gapBefore }) => gapBefore);
  return gap < 0 ? stored.length : gap;
}
