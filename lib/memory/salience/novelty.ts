import type { Kernel } from '../index/kernel';
import { type LocatedPassage, SearchScope } from '../index/scope';
import type { SearchIndex } from '../index/search-index';
import type { IndexEntry } from '../index/segment';
import { hasTrait } from '../index/traits';
import { cosine, type Quantised } from '../index/vector-page';
import { bestByVector, directionOf } from '../index/vector-search';

/**
 * How a passage compares with those of earlier sources. Both measures run from 0 to 1. `repeats` is a source that says
 * the same.
 */
type Novelty = { novel: number; relevant: number; repeats?: string };

/** One scan of the index serves this many neighbouring passages. */
const passagesPerScan = 24;
const neighbours = 32;
/** Cosines: passages are unrelated below the first, and say the same above the second. */
const [unrelated, alike] = [0.25, 0.92];

const between = (value: number, low: number, high: number): number =>
  Math.min(1, Math.max(0, (value - low) / (high - low)));
const isBefore = (a: IndexEntry, b: IndexEntry): boolean => a.at < b.at || (a.at === b.at && a.id < b.id);
const showsInterest = (hit: LocatedPassage): boolean =>
  hasTrait(hit, 'self') === 1 || hit.entry.pinned || hit.entry.care.uses > 0;

function noveltyAmong(vector: Quantised, hits: LocatedPassage[]): Novelty {
  let [nearest, nearestOwn] = [0, 0];
  let repeats: string | undefined;
  for (const hit of hits) {
    const likeness = cosine(vector, hit.loadedSegment.vector(hit.local) as Quantised);
    if (likeness > Math.max(nearest, alike)) repeats = hit.entry.id;
    nearest = Math.max(nearest, likeness);
    if (showsInterest(hit)) nearestOwn = Math.max(nearestOwn, likeness);
  }
  return { novel: 1 - between(nearest, 0.6, alike), relevant: between(nearestOwn, unrelated, 0.65), repeats };
}

/** Measures each passage that has a vector. It is relevant when it is near what the user has said, pinned or used. */
export async function noveltiesOf(
  entry: IndexEntry,
  vectors: (Quantised | undefined)[],
  index: SearchIndex,
  kernel: Kernel,
): Promise<(Novelty | undefined)[]> {
  const novelties: (Novelty | undefined)[] = [];
  for (let first = 0; first < vectors.length; first += passagesPerScan) {
    // Yield, so that the hundreds of scans of a book do not hold up searches.
    if (first > 0) await new Promise((resume) => setTimeout(resume));
    const group = vectors.slice(first, first + passagesPerScan);
    const scope = new SearchScope(index.loadedSegments);
    const present = group.filter((vector) => vector !== undefined);
    if (present.length > 0) kernel.setQuery(directionOf(present));
    const hits = (present.length > 0 ? bestByVector(scope, kernel, neighbours * 4) : [])
      .map(({ passage }) => scope.locate(passage))
      .filter((hit) => isBefore(hit.entry, entry))
      .slice(0, neighbours);
    novelties.push(...group.map((vector) => vector && noveltyAmong(vector, hits)));
  }
  return novelties;
}
