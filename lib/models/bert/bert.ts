import { BertLayers, type BertWork, signalsFor } from './layers';
import { layOutMemory } from './layout';
import { addRow, type Dense, type Matrix, readWeights } from './weights';

/** A text as its tokenizer gives it. The second text of a pair has type 1. */
export type Tokens = { input_ids: number[]; token_type_ids?: number[] };

export type Bert = {
  /** The last layer's row for each token, end to end. They hold until the next call. */
  encode(tokens: Tokens): Float32Array;
  /** A cross-encoder's logit. */
  score(tokens: Tokens): number;
};

export type BertParts = {
  /** The compiled kernel.as.ts. */
  module: WebAssembly.Module;
  /** The model's 8-bit ONNX file. */
  file: Uint8Array;
  heads: number;
  maxTokens: number;
  threads: number;
  /** Resolves once a worker is about to call `follow`. */
  startThread(work: BertWork, thread: number): Promise<void>;
};

/** Copies the weights out of the model's file, so that the file can be freed. */
const copyOf = <Kept extends Matrix>(matrix: Kept): Kept => ({ ...matrix, values: matrix.values.slice() });

function through(dense: Dense, input: Float32Array): Float32Array {
  const output = dense.biases.slice();
  for (let row = 0; row < input.length; row++) addRow(output, dense, row, input[row]);
  return output;
}

/** A separate function, so that its closures do not keep the model's file alive. */
function bertOf(work: BertWork, [words, positions, types]: Matrix[], [pooler, classifier]: Dense[]): Bert {
  const { memory, width, rows } = work.layout;
  const layers = new BertLayers(work);
  function encode({ input_ids: ids, token_type_ids: typeIds }: Tokens): Float32Array {
    const numbers = Math.ceil(ids.length / 4) * 4 * width;
    const states = new Float32Array(memory.buffer, rows.states, numbers).fill(0);
    new Float32Array(memory.buffer, rows.change, numbers).fill(0);
    for (const [position, id] of ids.entries()) {
      const row = states.subarray(position * width);
      addRow(row, words!, id);
      addRow(row, positions!, position);
      addRow(row, types!, typeIds?.[position] ?? 0);
    }
    layers.lead(ids.length);
    return states.subarray(0, ids.length * width);
  }
  return {
    encode,
    score(tokens) {
      if (!pooler || !classifier) throw new Error('The model is no cross-encoder.');
      return through(classifier, through(pooler, encode(tokens).subarray(0, width)).map(Math.tanh))[0]!;
    },
  };
}

/**
 * Runs BERT on the 8-bit dot product of relaxed SIMD, which onnxruntime-web's published builds do not use. The result is
 * the same on any number of threads.
 */
export async function loadBert({ module, file, heads, maxTokens, threads, startThread }: BertParts): Promise<Bert> {
  const weights = readWeights(file);
  const work = { module, layout: layOutMemory(weights, heads, maxTokens), threads, signals: signalsFor(threads) };
  await Promise.all(Array.from({ length: threads - 1 }, (_, index) => startThread(work, index + 1)));
  const { embeddings, head } = weights;
  return bertOf(
    work,
    [embeddings.words, embeddings.positions, embeddings.types].map(copyOf),
    head ? [head.pooler, head.classifier].map(copyOf) : [],
  );
}
