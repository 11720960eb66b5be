export type Hit = { passage: number; score: number };

/** Keeps the highest scores of many, in a heap. Callers offer only what beats `floor`, so most cost one comparison. */
export class Best {
  readonly #scores: Float64Array;
  readonly #passages: Int32Array;

  constructor(
    size: number,
    public floor = Number.NEGATIVE_INFINITY,
  ) {
    this.#scores = new Float64Array(size).fill(floor);
    this.#passages = new Int32Array(size).fill(-1);
  }

  offer(passage: number, score: number): void {
    const scores = this.#scores;
    let at = 0;
    for (let child = 1; child < scores.length; at = child, child = child * 2 + 1) {
      if (child + 1 < scores.length && scores[child + 1]! < scores[child]!) child++;
      if (scores[child]! >= score) break;
      scores[at] = scores[child]!;
      this.#passages[at] = this.#passages[child]!;
    }
    scores[at] = score;
    this.#passages[at] = passage;
    this.floor = scores[0]!;
  }

  /** In rising order. */
  passages(): Int32Array {
    const sorted = this.#passages.toSorted();
    return sorted.subarray(sorted.lastIndexOf(-1) + 1);
  }

  ranked(): Hit[] {
    return Array.from(this.#passages, (passage, at) => ({ passage, score: this.#scores[at]! }))
      .filter(({ passage }) => passage >= 0)
      .sort((a, b) => b.score - a.score || a.passage - b.passage);
  }
}
