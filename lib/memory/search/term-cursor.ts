import { blockSize, type Postings } from './postings';

/** Steps through a dictionary in order. */
export class TermCursor {
  /** Where the current term lies in `terms`. */
  start = 0;
  end = 0;
  #index = 0;
  #at = 0;
  #listEnd = 0;

  /** Begins at the first term that is not before `from`. */
  constructor(
    private readonly postings: Postings,
    from = '',
  ) {
    const { termBlocks, termLengths, listBlocks } = postings;
    let low = 0;
    for (let high = termBlocks.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if (this.#isBefore(termBlocks[middle]!, termLengths[middle * blockSize]!, from)) low = middle;
      else high = middle;
    }
    this.#index = low * blockSize - 1;
    this.end = termBlocks[low] ?? 0;
    this.#listEnd = listBlocks[low] ?? 0;
    do this.next();
    while (!this.done && this.#isBefore(this.start, this.end - this.start, from));
  }

  get done(): boolean {
    return this.#index >= this.postings.termLengths.length;
  }

  get term(): string {
    return this.postings.terms.slice(this.start, this.end);
  }

  /** No list has more passages than this. */
  get listBytes(): number {
    return this.#listEnd - this.#at;
  }

  startsWith(prefix: string): boolean {
    return !this.done && this.end - this.start >= prefix.length && this.postings.terms.startsWith(prefix, this.start);
  }

  next(): void {
    this.#index++;
    if (this.done) return;
    this.start = this.end;
    this.end += this.postings.termLengths[this.#index]!;
    this.#at = this.#listEnd;
    const length = this.#varint();
    this.#listEnd = this.#at + length;
  }

  /** Each term's list can be read once. */
  read(visit: (passage: number, count: number) => void): void {
    for (let passage = 0; this.#at < this.#listEnd; ) {
      const value = this.#varint();
      passage += value >>> 1;
      visit(passage, value & 1 ? this.postings.lists[this.#at++]! : 1);
    }
  }

  #varint(): number {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = this.postings.lists[this.#at++]!;
      value |= (byte & 127) << shift;
    }
    return value;
  }

  #isBefore(start: number, length: number, other: string): boolean {
    for (let at = 0; at < length && at < other.length; at++) {
      const difference = this.postings.terms.charCodeAt(start + at) - other.charCodeAt(at);
      if (difference !== 0) return difference < 0;
    }
    return length < other.length;
  }
}
