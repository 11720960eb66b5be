import { allowedBy, type IndexFilters } from './filters';
import type { LoadedSegment } from './loaded-segment';
import type { IndexEntry } from './segment';

/**
 * Where a passage lies. `local` is its number within the segment; `first` to `end` are its source's passages, numbered
 * as in the scope.
 */
export type LocatedPassage = {
  passage: number;
  loadedSegment: LoadedSegment;
  local: number;
  entry: IndexEntry;
  first: number;
  end: number;
};

/** The index as one search sees it: all passages numbered from zero, and a mask of those that it may return. */
export class SearchScope {
  readonly parts: { loadedSegment: LoadedSegment; base: number; allowed: Uint8Array }[] = [];
  readonly size: number = 0;
  readonly livePassages: number = 0;
  readonly meanLength: number;

  constructor(
    readonly loadedSegments: readonly LoadedSegment[],
    ...filters: IndexFilters[]
  ) {
    let terms = 0;
    for (const loadedSegment of loadedSegments) {
      this.parts.push({ loadedSegment, base: this.size, allowed: allowedBy(loadedSegment, filters) });
      this.size += loadedSegment.live.length;
      this.livePassages += loadedSegment.livePassages;
      terms += loadedSegment.liveTerms;
    }
    this.meanLength = terms / this.livePassages || 1;
  }

  partOf(passage: number): SearchScope['parts'][number] {
    let low = 0;
    for (let high = this.parts.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if (this.parts[middle]!.base <= passage) low = middle;
      else high = middle;
    }
    return this.parts[low]!;
  }

  allows(passage: number): boolean {
    const { base, allowed } = this.partOf(passage);
    return allowed[passage - base] === 1;
  }

  locate(passage: number): LocatedPassage {
    const { loadedSegment, base } = this.partOf(passage);
    const slot = loadedSegment.slotOf(passage - base);
    const { entries, starts } = loadedSegment.segment;
    return {
      passage,
      loadedSegment,
      local: passage - base,
      entry: entries[slot]!,
      first: base + starts[slot]!,
      end: base + starts[slot + 1]!,
    };
  }
}
