import { type OnnxGraph, readGraph, type Tensor } from './onnx';

/** The weight in row r and column c is (`values`[r × `width` + c] − `zeros`[c]) × `scales`[c]. */
export type Matrix = { width: number; values: Int8Array | Uint8Array; zeros: Int32Array; scales: Float32Array };

export type Dense = Matrix & { biases: Float32Array };

/** The gains, then the biases. */
export type Norm = [Float32Array, Float32Array];

export type Layer<Product = Dense, Normaliser = Norm> = Record<
  'query' | 'key' | 'value' | 'merge' | 'widen' | 'narrow',
  Product
> & { attentionNorm: Normaliser; outputNorm: Normaliser };

export type BertWeights = {
  embeddings: { words: Matrix; positions: Matrix; types: Matrix };
  embeddingNorm: Norm;
  layers: Layer[];
  /** A cross-encoder's way from its first token to a score. */
  head?: { pooler: Dense; classifier: Dense };
};

const signedBytes = 3;

function tensorIn({ tensors }: OnnxGraph, name: string): Tensor {
  const tensor = tensors.get(name);
  if (!tensor) throw new Error(`The model has no ${name}, so it is not an 8-bit BERT.`);
  return tensor;
}

/** Copied, since the file does not align them. */
const floatsIn = (graph: OnnxGraph, name: string): Float32Array =>
  new Float32Array(Uint8Array.from(tensorIn(graph, name).bytes).buffer);

function integersOf({ type, bytes }: Tensor): Int8Array | Uint8Array {
  return type === signedBytes ? new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length) : bytes;
}

/** A scale and a zero may be given once for all columns. */
function matrixIn(graph: OnnxGraph, name: string): Matrix {
  const tensor = tensorIn(graph, `${name}_quantized`);
  const width = tensor.shape[1]!;
  const [zeros, scales] = [integersOf(tensorIn(graph, `${name}_zero_point`)), floatsIn(graph, `${name}_scale`)];
  return {
    width,
    values: integersOf(tensor),
    zeros: Int32Array.from({ length: width }, (_, column) => zeros[column % zeros.length]!),
    scales: Float32Array.from({ length: width }, (_, column) => scales[column % scales.length]!),
  };
}

/** Reads a BERT that Optimum exported to ONNX and quantised dynamically. Its matrices are views of `file`. */
export function readWeights(file: Uint8Array): BertWeights {
  const graph = readGraph(file);
  const hasHead = graph.tensors.has('classifier.bias');
  const base = hasHead ? 'bert.' : '';
  const norm = (name: string): Norm => [
    floatsIn(graph, `${name}.LayerNorm.weight`),
    floatsIn(graph, `${name}.LayerNorm.bias`),
  ];
  const table = (name: string): Matrix => matrixIn(graph, `${base}embeddings.${name}_embeddings.weight`);
  function dense(name: string): Dense {
    // The export numbers most matrices, so only the node that uses one tells which it is.
    const node = `/${name.replace(/\.(?!\d)/g, '/')}/MatMul_quant`;
    const matrix = graph.inputs.get(node)?.[1]?.replace(/_quantized$/, '') ?? `${name}.weight`;
    return { ...matrixIn(graph, matrix), biases: floatsIn(graph, `${name}.bias`) };
  }
  const layers: Layer[] = [];
  for (let name = `${base}encoder.layer.0`; graph.tensors.has(`${name}.output.dense.bias`); ) {
    layers.push({
      query: dense(`${name}.attention.self.query`),
      key: dense(`${name}.attention.self.key`),
      value: dense(`${name}.attention.self.value`),
      merge: dense(`${name}.attention.output.dense`),
      attentionNorm: norm(`${name}.attention.output`),
      widen: dense(`${name}.intermediate.dense`),
      narrow: dense(`${name}.output.dense`),
      outputNorm: norm(`${name}.output`),
    });
    name = `${base}encoder.layer.${layers.length}`;
  }
  return {
    embeddings: { words: table('word'), positions: table('position'), types: table('token_type') },
    embeddingNorm: norm(`${base}embeddings`),
    layers,
    head: hasHead ? { pooler: dense('bert.pooler.dense'), classifier: dense('classifier') } : undefined,
  };
}

/** Adds `times` a row of the matrix to `sum`. */
export function addRow(sum: Float32Array, { width, values, zeros, scales }: Matrix, row: number, times = 1): void {
  for (let at = 0; at < width; at++) sum[at]! += (values[row * width + at]! - zeros[at]!) * scales[at]! * times;
}
