import type { LoadedSegment } from './loaded-segment';

const fanIn = 8;
/** Segments with this many passages are not merged further, which bounds the cost of a merge. */
const fullSize = 8192;
const wasteShare = 0.25;

const tierOf = (loadedSegment: LoadedSegment): number =>
  Math.floor(Math.log(Math.max(1, loadedSegment.livePassages / 4)) / Math.log(fanIn));

/** The segments to merge next, if any. */
export function nextMerge(loadedSegments: readonly LoadedSegment[], purge: boolean): LoadedSegment[] | undefined {
  const stale = loadedSegments.find((loadedSegment) =>
    loadedSegment.holdsForgotten && purge
      ? true
      : loadedSegment.livePassages < loadedSegment.live.length * (1 - wasteShare),
  );
  if (stale) return [stale];
  const tiers: LoadedSegment[][] = [];
  for (const loadedSegment of loadedSegments.filter(({ livePassages }) => livePassages < fullSize)) {
    const tier = [...(tiers[tierOf(loadedSegment)] ?? []), loadedSegment];
    if (tier.length === fanIn) return tier;
    tiers[tierOf(loadedSegment)] = tier;
  }
  return undefined;
}
