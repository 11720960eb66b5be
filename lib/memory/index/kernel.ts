import type { Quantised, VectorPage } from './vector-page';

type Exports = {
  memory: WebAssembly.Memory;
  estimate(...args: number[]): void;
  above(scores: number, count: number, floor: number, out: number): number;
  dot(query: number, vector: number, dimensions: number): number;
};

// Room for vectors of up to 1,024 dimensions, in multiples of 16.
const at = { tables: 1024, query: 8192, vector: 12288, spreads: 16384, out: 20480, found: 24576, signs: 32768 };
const queryRange = 8191;

/**
 * The SIMD routines, over a small scratch memory that each page is copied into. WASM memory cannot shrink, so
 * the index itself stays in ordinary arrays that are freed with their segment; the copy doubles as a prefetch.
 */
export class Kernel {
  readonly #exports: Exports;
  readonly #bytes: Int8Array;
  readonly #signs: Uint8Array;
  readonly #floats: Float32Array;
  readonly #found: Uint16Array;
  #query: Float32Array = new Float32Array();
  #queryScale = 0;
  #step = 0;
  #floor = 0;

  constructor(module: WebAssembly.Module) {
    this.#exports = new WebAssembly.Instance(module).exports as Exports;
    this.#bytes = new Int8Array(this.#exports.memory.buffer);
    this.#signs = new Uint8Array(this.#exports.memory.buffer, at.signs);
    this.#found = new Uint16Array(this.#exports.memory.buffer, at.found);
    this.#floats = new Float32Array(this.#exports.memory.buffer);
  }

  /** Sets the query for the calls that follow. Do not modify the array afterwards. */
  setQuery(query: Float32Array): void {
    if (query === this.#query) return;
    this.#query = query;
    this.#queryScale = query.reduce((largest, value) => Math.max(largest, Math.abs(value)), 1e-9) / queryRange;
    const words = new Int16Array(this.#exports.memory.buffer, at.query, query.length);
    for (let index = 0; index < query.length; index++) words[index] = Math.round(query[index]! / this.#queryScale);
    this.#fillTables(query);
  }

  /** For every four dimensions and each of the 16 patterns of their signs, the sum of the query's agreeing magnitudes. */
  #fillTables(query: Float32Array): void {
    const sums = new Float32Array(query.length * 4);
    let total = 0;
    query.forEach((value, dimension) => {
      total += Math.abs(value);
      for (let pattern = 0; pattern < 16; pattern++) {
        const positive = ((pattern >> (dimension & 3)) & 1) === 1;
        if (positive === value > 0) sums[(dimension >> 2) * 16 + pattern]! += Math.abs(value);
      }
    });
    const unit = sums.reduce((largest, sum) => Math.max(largest, sum), 1e-9) / 63;
    for (let index = 0; index < sums.length; index++) this.#bytes[at.tables + index] = Math.round(sums[index]! / unit);
    this.#step = 2 * unit;
    this.#floor = -total;
  }

  /** Visits the page's vectors whose rough similarity exceeds `floor`. */
  estimate(page: VectorPage, floor: number, visit: (index: number, similarity: number) => void): void {
    const query = this.#query;
    let base = 0;
    for (let index = 0; index < query.length; index++) base += query[index]! * page.mean[index]!;
    this.#signs.set(page.signs);
    this.#floats.set(page.spreads, at.spreads / 4);
    const blocks = Math.ceil(page.scales.length / 16);
    this.#exports.estimate(
      at.signs,
      blocks,
      query.length / 8,
      at.tables,
      this.#step,
      this.#floor,
      base,
      at.spreads,
      at.out,
    );
    const count = this.#exports.above(at.out, page.scales.length, floor, at.found);
    for (let next = 0; next < count; next++) {
      const index = this.#found[next]!;
      visit(index, this.#floats[at.out / 4 + index]!);
    }
  }

  similarity({ values, scale }: Quantised): number {
    this.#bytes.set(values, at.vector);
    return this.#exports.dot(at.query, at.vector, values.length) * scale * this.#queryScale;
  }
}
