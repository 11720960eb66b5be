import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fetchModel } from '../../../cli/extension/models';
import { defaultEmbedder } from '../../../lib/core/model-catalogue';
import { packNumbers } from '../../../lib/learning/packed';
import { dimensions, vectorRange, type WordTable } from '../../../lib/memory/facts/read/vectors/word-vectors';
import { nodeModels } from '../../node/models';
import { seededRandom } from '../../node/random';
import { fillers, linesOf } from './examples';

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => value / length);
}

/** The directions in which centred vectors vary most, by power iteration. */
function principalAxes(vectors: Float32Array[]): Float32Array[] {
  const random = seededRandom(1);
  const columns = Array.from(vectors[0]!, (_, at) => Float32Array.from(vectors, (vector) => vector[at]!));
  const covariance = columns.map((a) => Float32Array.from(columns, (b) => dot(a, b)));
  const axes: Float32Array[] = [];
  while (axes.length < dimensions) {
    let axis: Float32Array = Float32Array.from(columns, () => random() - 0.5);
    for (let round = 0; round < 60; round++) {
      let next = Float32Array.from(covariance, (row) => dot(row, axis));
      for (const earlier of axes) {
        const shared = dot(next, earlier);
        next = next.map((value, at) => value - shared * earlier[at]!);
      }
      axis = unit(next);
    }
    axes.push(axis);
  }
  return axes;
}

/** The encoder's own whole words, and those of the examples, without plurals. */
async function vocabulary(): Promise<{ words: string[]; taught: Set<string> }> {
  const tokenizer = JSON.parse(await readFile(join(await fetchModel(defaultEmbedder), 'tokenizer.json'), 'utf8'));
  const taught = new Set(
    [...linesOf('examples.txt'), ...fillers.values()]
      .join(' ')
      .toLowerCase()
      .match(/[a-z]{2,}/g),
  );
  const all = new Set([...Object.keys(tokenizer.model.vocab), ...taught]);
  const isPlural = (word: string): boolean => word.length > 4 && word.endsWith('s') && all.has(word.slice(0, -1));
  return { words: [...all].filter((word) => /^[a-z]{2,}$/.test(word) && !isPlural(word)), taught };
}

/** Embeds each word by itself, and keeps the directions that tell everyday words apart. */
export async function trainWordTable(): Promise<WordTable> {
  const { words, taught } = await vocabulary();
  const embedded = await (await nodeModels()).embedPassages(words);
  const sample = embedded.filter((_, at) => taught.has(words[at]!) || at % 6 === 0);
  const mean = sample[0]!.map((_, at) => sample.reduce((sum, vector) => sum + vector[at]!, 0) / sample.length);
  const centred = (vector: Float32Array): Float32Array => vector.map((value, at) => value - mean[at]!);
  const axes = principalAxes(sample.map(centred));
  const reduced = embedded.map(centred).map((vector) => unit(Float32Array.from(axes, (axis) => dot(axis, vector))));
  return {
    encoder: defaultEmbedder.id,
    words: words.join(' '),
    vectors: reduced.map((vector) => packNumbers(vector, vectorRange)).join(''),
  };
}
