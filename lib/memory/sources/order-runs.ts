import type { ChatCapture } from '../../core/capture';
import type { Turn } from '../../core/source';
import { runsOf } from '../../core/turns/runs';
import { storedIndexesOf } from './align-turns';

/** Runs of turns with gaps between them were stored in a guessed order. A capture that touches several corrects it. */
export function orderRuns(stored: Turn[], capture: ChatCapture): Turn[] {
  const runs = runsOf(stored);
  const runOf = runs.flatMap((run) => run.map(() => run));
  const touched = new Set(
    storedIndexesOf(stored, capture).flatMap((at) => (at === undefined ? [] : [runOf[at] as Turn[]])),
  );
  const others = runs.filter((run) => !touched.has(run));
  const opening =
    [...touched].some((run) => !run[0]?.gapBefore) || (stored[0]?.gapBefore && !capture.turns[0]?.gapBefore);
  const holdsEnd = touched.has(runs.at(-1) ?? []);
  if (!touched.size) return stored;
  const place = opening ? 0 : holdsEnd ? others.length : runs.findIndex((run) => touched.has(run));
  const ordered = others.toSpliced(place, 0, ...touched).flat();
  return ordered.map((turn, at) => (at > 0 && turn === stored[0] ? { ...turn, gapBefore: true } : turn));
}

/** Where a capture goes that shares no turn with the stored ones. */
export function placeOfRun(stored: Turn[], { turns: [first], toEnd, precedes, follows }: ChatCapture): number {
  const [later = -1, earlier = -1] = [precedes, follows].map((near) => stored.findIndex(({ id }) => id === near));
  if (later >= 0) return stored.findLastIndex(({ gapBefore }, at) => at === 0 || (at <= later && gapBefore));
  const gapAfter = stored.findIndex(({ gapBefore }, at) => at > earlier && gapBefore);
  if (earlier >= 0 && !toEnd) return gapAfter < 0 ? stored.length : gapAfter;
  if (toEnd) return stored.length;
  if (!first?.gapBefore) return toEnd === false || stored[0]?.gapBefore ? 0 : stored.length;
  // Chats open at their end and are scrolled upwards, so the earliest gap is the likeliest.
  const gap = stored.findIndex(({ gapBefore }) => gapBefore);
  return gap < 0 ? stored.length : gap;
}
