export type Hit = { passage: number; score: number };

/** The `rank`th highest of `values`, from 0, by quickselect. It reorders them. */
function nthHighest(values: Float64Array, rank: number): number {
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = values[rank]!;
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left]! > pivot) left++;
      while (values[right]! < pivot) right--;
      if (left > right) break;
      const value = values[left]!;
      values[left++] = values[right]!;
      values[right--] = value;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return values[rank]!;
}

/**
 * Keeps the highest scores of many, and of equal ones the first. Callers offer only what beats `floor`, so most cost one
 * comparison. The rest are collected and thinned out in bulk, which is cheaper than a heap.
 */
export class TopHits {
  readonly #scores: Float64Array;
  readonly #passages: Int32Array;
  #count = 0;

  constructor(
    private readonly size: number,
    public floor = Number.NEGATIVE_INFINITY,
  ) {
    this.#scores = new Float64Array(size * 2);
    this.#passages = new Int32Array(size * 2);
  }

  offer(passage: number, score: number): void {
    this.#scores[this.#count] = score;
    this.#passages[this.#count++] = passage;
    if (this.#count === this.#scores.length) this.#thin();
  }

  /** The passages that are kept, in the order in which they were offered. */
  passages(): Int32Array {
    this.#thin();
    return this.#passages.subarray(0, this.#count);
  }

  ranked(): Hit[] {
    const hits: Hit[] = [];
    for (const passage of this.passages()) hits.push({ passage, score: this.#scores[hits.length]! });
    return hits.sort((a, b) => b.score - a.score || a.passage - b.passage);
  }

  #thin(): void {
    if (this.#count <= this.size) return;
    const scores = this.#scores;
    const floor = nthHighest(scores.slice(0, this.#count), this.size - 1);
    let ties = this.size;
    for (let at = 0; at < this.#count; at++) if (scores[at]! > floor) ties--;
    let kept = 0;
    for (let at = 0; at < this.#count; at++) {
      if (scores[at]! < floor || (scores[at] === floor && ties-- <= 0)) continue;
      scores[kept] = scores[at]!;
      this.#passages[kept++] = this.#passages[at]!;
    }
    this.#count = kept;
    this.floor = floor;
  }
}
