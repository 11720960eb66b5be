import type { BertWeights, Dense, Layer, Norm } from './weights';

/** The address of packed weights that turn `depth` numbers into `width`. */
export type Panels = { at: number; depth: number; width: number };

/** Where everything lies in the memory that the threads share. */
export type MemoryLayout = {
  memory: WebAssembly.Memory;
  width: number;
  heads: number;
  embeddingNorm: number;
  layers: Layer<Panels, number>[];
  /** Matrices with a row for each token. The wide one has the width of the feed-forward step. */
  rows: Record<'states' | 'queries' | 'change' | 'wide' | 'quantised' | 'ranges' | 'scores', number>;
  /** Layers take turns with these, so that a thread can write the next keys while another still reads the last. */
  keysAndValues: { keys: number; values: number }[];
  /** The bytes in a row of scores or of transposed keys. */
  stride: number;
};

/** The size of the headers that `pack` writes, in floats. */
const header = 24;
const pageBytes = 65_536;

const panelBytes = (depth: number): number => header * 4 + depth * 8;

/**
 * Panels of eight columns. Each has their scales, sums and biases, and then for every four rows the four weights of each
 * column together, as the dot product takes them.
 */
function pack({ width, values, zeros, scales, biases }: Dense, buffer: ArrayBufferLike, { at, depth }: Panels): void {
  for (let column = 0; column < width; column++) {
    const panel = at + (column >> 3) * panelBytes(depth);
    const lane = column & 7;
    const packed = new Int8Array(buffer, panel + header * 4 + lane * 4);
    let sum = 0;
    for (let row = 0, zero = zeros[column]!; row < depth; row++) {
      const weight = Math.min(127, values[row * width + column]! - zero);
      packed[(row >> 2) * 32 + (row & 3)] = weight;
      sum += weight;
    }
    const floats = new Float32Array(buffer, panel, header);
    floats[lane] = scales[column]!;
    floats[8 + lane] = sum;
    floats[16 + lane] = biases[column]!;
  }
}

/** Makes a memory for texts of up to `maxTokens`, and puts the layers' weights in it. */
export function layOutMemory(weights: BertWeights, heads: number, maxTokens: number): MemoryLayout {
  const { width } = weights.embeddings.words;
  const wideWidth = Math.max(...weights.layers.map(({ widen }) => widen.width));
  const writes: ((buffer: ArrayBufferLike) => void)[] = [];
  let size = 1024;
  function reserve(bytes: number): number {
    const at = size;
    size += Math.ceil(bytes / 64) * 64;
    return at;
  }
  function norm([gains, biases]: Norm): number {
    const at = reserve(width * 8);
    writes.push((buffer) => new Float32Array(buffer, at).set([...gains, ...biases]));
    return at;
  }
  function panels(dense: Dense): Panels {
    const depth = dense.values.length / dense.width;
    const place = { at: reserve((dense.width / 8) * panelBytes(depth)), depth, width: dense.width };
    writes.push((buffer) => pack(dense, buffer, place));
    return place;
  }
  // Tiles and the softmax reach a little past the last token.
  const room = maxTokens + 16;
  const matrix = (columns: number): number => reserve(room * columns * 4);
  const places = {
    embeddingNorm: norm(weights.embeddingNorm),
    layers: weights.layers.map((layer) => ({
      query: panels(layer.query),
      key: panels(layer.key),
      value: panels(layer.value),
      merge: panels(layer.merge),
      attentionNorm: norm(layer.attentionNorm),
      widen: panels(layer.widen),
      narrow: panels(layer.narrow),
      outputNorm: norm(layer.outputNorm),
    })),
    rows: {
      states: matrix(width),
      queries: matrix(width),
      change: matrix(width),
      wide: matrix(wideWidth),
      quantised: matrix(wideWidth / 4),
      ranges: matrix(2),
      scores: matrix(room),
    },
    keysAndValues: [0, 1].map(() => ({ keys: matrix(width), values: matrix(width) })),
  };
  const pages = Math.ceil(size / pageBytes);
  const memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  for (const write of writes) write(memory.buffer);
  return { ...places, memory, width, heads, stride: room * 4 };
}
