import { blockSize, long, type Postings } from './postings';

/** Steps through a dictionary in order. */
export class TermCursor {
  /** The current term is the first `length` of these character codes. */
  readonly codes: number[] = [];
  length = 0;
  #termEnd = 0;
  #index = 0;
  #at = 0;
  #listEnd = 0;

  /** Begins at the first term that is not before `from`. */
  constructor(
    private readonly postings: Postings,
    from = '',
  ) {
    const { terms, termBlocks, termLengths, listBlocks } = postings;
    let low = 0;
    for (let high = termBlocks.length; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      const start = termBlocks[middle]!;
      if (terms.slice(start, start + (termLengths[middle * blockSize]! % long)) < from) low = middle;
      else high = middle;
    }
    this.#index = low * blockSize - 1;
    this.#termEnd = termBlocks[low] ?? 0;
    this.#listEnd = listBlocks[low] ?? 0;
    do this.next();
    while (!this.done && this.#order(from) < 0);
  }

  get done(): boolean {
    return this.#index >= this.postings.termLengths.length;
  }

  get term(): string {
    let term = '';
    for (let at = 0; at < this.length; at++) term += String.fromCharCode(this.codes[at]!);
    return term;
  }

  /** The size of the current term's list, which is also an upper bound on its number of passages. */
  get listBytes(): number {
    return this.#listEnd - this.#at;
  }

  startsWith(prefix: string): boolean {
    return !this.done && this.#order(prefix) === 0;
  }

  next(): void {
    this.#index++;
    if (this.done) return;
    const { terms, termLengths } = this.postings;
    const lengths = termLengths[this.#index]!;
    this.length = lengths < long ? lengths >> 4 : 0;
    for (let rest = lengths < long ? lengths & 15 : lengths - long; rest > 0; rest--)
      this.codes[this.length++] = terms.charCodeAt(this.#termEnd++);
    this.#at = this.#listEnd;
    const length = this.#varint();
    this.#listEnd = this.#at + length;
  }

  /**
   * Writes the term's passages that are `live` into `out` from `start` on, each as (`base` + passage) × 256 + count, and
   * returns where they end. There must be room for all of them; `listBytes` is enough.
   */
  readInto(out: Uint32Array, start: number, live: Uint8Array, base = 0): number {
    const { lists } = this.postings;
    let size = start;
    for (let at = this.#at, end = this.#listEnd, passage = 0; at < end; ) {
      let byte = lists[at++]!;
      let value = byte & 127;
      for (let shift = 7; byte > 127; shift += 7) {
        byte = lists[at++]!;
        value |= (byte & 127) << shift;
      }
      passage += value >>> 1;
      out[size] = (base + passage) * 256 + (value & 1 ? lists[at++]! : 1);
      size += live[passage]!;
    }
    return size;
  }

  #varint(): number {
    let value = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      byte = this.postings.lists[this.#at++]!;
      value |= (byte & 127) << shift;
    }
    return value;
  }

  /** Negative if the term comes before `prefix`, and zero if it begins with it. */
  #order(prefix: string): number {
    for (let at = 0; at < prefix.length; at++) {
      const difference = at < this.length ? this.codes[at]! - prefix.charCodeAt(at) : -1;
      if (difference !== 0) return difference;
    }
    return 0;
  }
}
