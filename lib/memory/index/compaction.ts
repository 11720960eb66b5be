import type { Shelf } from './shelf';

const fanIn = 8;
/** Segments this large merge no further, which bounds the cost of any one merge whatever the memory's size. */
const fullSize = 8192;
const wasteShare = 0.25;

const tierOf = (shelf: Shelf): number => Math.floor(Math.log(Math.max(1, shelf.livePassages / 4)) / Math.log(fanIn));

/** The segments to rewrite as one next, if any. */
export function nextMerge(shelves: readonly Shelf[], purge: boolean): Shelf[] | undefined {
  const stale = shelves.find((shelf) =>
    shelf.holdsForgotten && purge ? true : shelf.livePassages < shelf.live.length * (1 - wasteShare),
  );
  if (stale) return [stale];
  const tiers: Shelf[][] = [];
  for (const shelf of shelves.filter(({ livePassages }) => livePassages < fullSize)) {
    const tier = [...(tiers[tierOf(shelf)] ?? []), shelf];
    if (tier.length === fanIn) return tier;
    tiers[tierOf(shelf)] = tier;
  }
  return undefined;
}
