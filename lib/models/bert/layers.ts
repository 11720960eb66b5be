import type { MemoryLayout, Panels } from './layout';

type Routine = (...args: number[]) => void;
/** The exports of kernel.as.ts. */
type BertKernel = Record<'quantise' | 'dense' | 'transpose' | 'attend' | 'gelu' | 'addAndNormalise', Routine>;

/** All that a thread needs. It can be posted to a worker. */
export type BertWork = { module: WebAssembly.Module; layout: MemoryLayout; threads: number; signals: Int32Array };

/** Places in `signals`. From `orders` on, each thread has one that tells it the number of tokens of the next text. */
const signal = { arrived: 0, round: 1, orders: 2 };
const fewestRows = 8;

export const signalsFor = (threads: number): Int32Array =>
  new Int32Array(new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true }).buffer, 0, signal.orders + threads);

/** One thread's share of every layer. Tokens depend on each other only in attention, so each thread takes some rows. */
export class BertLayers {
  readonly #kernel: BertKernel;

  constructor(private readonly work: BertWork) {
    this.#kernel = new WebAssembly.Instance(work.module, { env: { memory: work.layout.memory } }).exports as BertKernel;
  }

  /** As thread 0: turns the embeddings in `states` into the last layer's output. `change` must be zero. */
  lead(tokens: number): void {
    const { signals } = this.work;
    for (let thread = 1; thread < this.#threadsFor(tokens); thread++) {
      Atomics.store(signals, signal.orders + thread, tokens);
      Atomics.notify(signals, signal.orders + thread);
    }
    this.#run(0, tokens);
  }

  /** As any other thread. It ends with its worker. */
  follow(thread: number): never {
    const { signals } = this.work;
    for (;;) {
      Atomics.wait(signals, signal.orders + thread, 0);
      const tokens = Atomics.exchange(signals, signal.orders + thread, 0);
      if (tokens > 0) this.#run(thread, tokens);
    }
  }

  #threadsFor(tokens: number): number {
    return Math.max(1, Math.min(this.work.threads, Math.floor(tokens / fewestRows)));
  }

  #waitForAll(threads: number): void {
    const { signals } = this.work;
    const round = Atomics.load(signals, signal.round);
    if (Atomics.add(signals, signal.arrived, 1) + 1 === threads) {
      Atomics.store(signals, signal.arrived, 0);
      Atomics.add(signals, signal.round, 1);
      Atomics.notify(signals, signal.round);
    }
    while (Atomics.load(signals, signal.round) === round) Atomics.wait(signals, signal.round, round);
  }

  #run(thread: number, tokens: number): void {
    const { quantise, dense, transpose, attend, gelu, addAndNormalise } = this.#kernel;
    const { width, heads, stride, rows, layers, embeddingNorm, keysAndValues } = this.work.layout;
    const threads = this.#threadsFor(tokens);
    const firstOf = (each: number): number => Math.floor((Math.ceil(tokens / 4) * each) / threads) * 4;
    const first = firstOf(thread);
    const count = firstOf(thread + 1) - first;
    const own = (matrix: number, columns = width): number => matrix + first * columns * 4;
    const [states, queries, change] = [own(rows.states), own(rows.queries), own(rows.change)];
    const [ranges, scores] = [own(rows.ranges, 2), rows.scores + first * stride];

    addAndNormalise(states, change, count, width, embeddingNorm);
    for (const [index, layer] of layers.entries()) {
      const { keys, values } = keysAndValues[index % 2]!;
      const [wide, quantised] = [own(rows.wide, layer.widen.width), own(rows.quantised, layer.widen.width / 4)];
      const take = (input: number, columns = width): void => quantise(input, count, columns, quantised, ranges);
      const multiply = (by: Panels, out: number): void =>
        dense(quantised, ranges, count, by.depth, by.at, by.width, out);
      take(states);
      multiply(layer.query, queries);
      multiply(layer.value, own(values));
      multiply(layer.key, change);
      transpose(change, count, width, keys + first * 4, stride);
      this.#waitForAll(threads);
      attend(queries, count, width, heads, tokens, keys, values, scores, stride, change);
      take(change);
      multiply(layer.merge, change);
      addAndNormalise(states, change, count, width, layer.attentionNorm);
      take(states);
      multiply(layer.widen, wide);
      gelu(wide, count * layer.widen.width);
      take(wide, layer.widen.width);
      multiply(layer.narrow, change);
      addAndNormalise(states, change, count, width, layer.outputNorm);
    }
    this.#waitForAll(threads);
  }
}
