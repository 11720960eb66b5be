import type { IndexEntry, Segment } from './segment';
import { traits } from './traits';
import { buildPage, pageSize, type Quantised, type VectorPage, vectorAt } from './vector-page';

/** A segment in memory, with the two things about it that change: which sources are retired, and its vectors. */
export class LoadedSegment {
  /** By passage: 1 unless its source has been forgotten or replaced. */
  readonly live: Uint8Array;
  readonly pages: (VectorPage | undefined)[] = [];
  readonly retired = new Set<number>();
  /** Words or vectors of a forgotten source remain in the segment's rows until it is rewritten. */
  holdsForgotten = false;
  livePassages: number;
  liveTerms: number;
  /** Live passages that have their vector, or need none. */
  embedded: number;

  constructor(
    readonly id: number,
    readonly segment: Segment,
  ) {
    this.live = new Uint8Array(segment.lengths.length).fill(1);
    this.livePassages = this.live.length;
    this.liveTerms = segment.lengths.reduce((sum, length) => sum + length, 0);
    this.embedded = segment.traits.filter((bits) => bits & traits.pleasantry).length;
  }

  get pageCount(): number {
    return Math.ceil(this.live.length / pageSize);
  }

  liveSlots(): number[] {
    return [...this.segment.entries.keys()].filter((slot) => !this.retired.has(slot));
  }

  slotOf(passage: number): number {
    const { starts } = this.segment;
    let low = 0;
    for (let high = starts.length - 1; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if (starts[middle]! <= passage) low = middle;
      else high = middle;
    }
    return low;
  }

  vector(passage: number): Quantised | undefined {
    return vectorAt(this.pages[Math.floor(passage / pageSize)], passage % pageSize);
  }

  lacksVector(passage: number): boolean {
    return (
      !(this.segment.traits[passage]! & traits.pleasantry) &&
      !this.pages[Math.floor(passage / pageSize)]?.scales[passage % pageSize]
    );
  }

  vectorsOf(slot: number): (Quantised | undefined)[] {
    const { starts } = this.segment;
    return Array.from({ length: starts[slot + 1]! - starts[slot]! }, (_, index) => this.vector(starts[slot]! + index));
  }

  /** Builds a page of vectors from `vectorOf`. It takes effect only with `setPage`. */
  draftPage(
    model: string,
    index: number,
    vectorOf: (passage: number) => Quantised | undefined,
  ): VectorPage | undefined {
    const length = Math.min(pageSize, this.live.length - index * pageSize);
    return buildPage(
      model,
      Array.from({ length }, (_, offset) => vectorOf(index * pageSize + offset)),
    );
  }

  setPage(index: number, page: VectorPage | undefined): void {
    const countLive = (scales: Float32Array | undefined): number =>
      scales?.reduce((count, scale, offset) => count + (scale ? this.live[index * pageSize + offset]! : 0), 0) ?? 0;
    this.embedded += countLive(page?.scales) - countLive(this.pages[index]?.scales);
    this.pages[index] = page;
  }

  retire(slot: number): void {
    const { starts, lengths } = this.segment;
    this.retired.add(slot);
    for (let passage = starts[slot]!; passage < starts[slot + 1]!; passage++) {
      this.live[passage] = 0;
      this.livePassages--;
      this.liveTerms -= lengths[passage]!;
      if (!this.lacksVector(passage)) this.embedded--;
    }
  }
}

export type IndexPlace = { loadedSegment: LoadedSegment; slot: number };

export const entryAt = ({ loadedSegment, slot }: IndexPlace): IndexEntry => loadedSegment.segment.entries[slot]!;
