import { allowedBy, type Narrowing } from './filters';
import type { IndexEntry } from './segment';
import type { Shelf } from './shelf';

/** Where a passage lies: `local` counts within the shelf, and `first` to `end` is its source in scope numbers. */
export type Located = { passage: number; shelf: Shelf; local: number; entry: IndexEntry; first: number; end: number };

/** The index as one search sees it: all passages numbered from zero, and a mask of those that it may return. */
export class Scope {
  readonly parts: { shelf: Shelf; base: number; allowed: Uint8Array }[] = [];
  readonly size: number = 0;
  readonly livePassages: number = 0;
  readonly meanLength: number;

  constructor(
    readonly shelves: readonly Shelf[],
    ...filters: Narrowing[]
  ) {
    let terms = 0;
    for (const shelf of shelves) {
      this.parts.push({ shelf, base: this.size, allowed: allowedBy(shelf, filters) });
      this.size += shelf.live.length;
      this.livePassages += shelf.livePassages;
      terms += shelf.liveTerms;
    }
    this.meanLength = terms / this.livePassages || 1;
  }

  partOf(passage: number): Scope['parts'][number] {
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

  locate(passage: number): Located {
    const { shelf, base } = this.partOf(passage);
    const slot = shelf.slotOf(passage - base);
    const { entries, starts } = shelf.segment;
    return {
      passage,
      shelf,
      local: passage - base,
      entry: entries[slot]!,
      first: base + starts[slot]!,
      end: base + starts[slot + 1]!,
    };
  }
}
