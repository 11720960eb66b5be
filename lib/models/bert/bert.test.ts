import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { fetchModel } from '../../../cli/extension/models';
import { loadKernel } from '../../../scripts/node/memory';
import { defaultEmbedder, reranker } from '../../core/model-catalogue';
import { loadEmbedder, weightsOptions } from '../embedder';
import { loadReranker } from '../reranker';
import { readGraph } from './onnx';
import { loadBertEmbedder, loadBertReranker } from './tasks';
import { readWeights } from './weights';

// In Node 20 relaxed SIMD is an experiment, which its baseline compiler gets wrong.
if (Number.parseInt(process.versions.node, 10) < 21)
  setFlagsFromString('--experimental-wasm-relaxed-simd --no-liftoff');

const seeded = { seed: 1, numRuns: 25 };
const texts = [
  '',
  'tea',
  'My dog is scared of thunder, so we stay in on stormy nights.',
  '東京の天気はどうですか 🙂 ?!?!',
  'The invoice for the roof is due on Monday, and the second half when the gutters are done. '.repeat(4),
  'Feed the starter with flour and warm water, and let it rise before you bake. '.repeat(40),
];
const dot = (left, right) => left.reduce((sum, value, at) => sum + value * right[at], 0);

const workers = [];
afterAll(() => Promise.all(workers.map((worker) => worker.terminate())));

function startThread(work, thread) {
  const script = `const { parentPort, workerData: { work, thread, file } } = require('node:worker_threads');
    const layers = new (require('tsx/cjs/api').require(file, file).BertLayers)(work);
    parentPort.postMessage('ready');
    layers.follow(thread);`;
  const workerData = { work, thread, file: join(import.meta.dirname, 'layers.ts') };
  const worker = new Worker(script, { eval: true, workerData });
  workers.push(worker);
  return new Promise((ready, failed) => worker.once('message', ready).once('error', failed));
}

async function meansOf(model, threads = 1) {
  const folder = await fetchModel(model);
  const file = await readFile(join(folder, model.weights.path));
  return { module: await loadKernel('bert'), file, folder, threads, startThread };
}

const means = await meansOf(defaultEmbedder);
const embed = await loadBertEmbedder(defaultEmbedder, means);

test('embeds as the full-precision model does, from no word to more than fit', async () => {
  const options = { ...weightsOptions(defaultEmbedder, 'webgpu'), device: 'cpu' };
  const exact = await loadEmbedder(defaultEmbedder, means.folder, options);
  for (const text of texts) {
    const [[ours], [theirs]] = [await embed([text]), await exact([text])];
    // With no words, there are too few tokens for the rounding to average out.
    expect(dot(ours, theirs), text).toBeGreaterThan(text ? 0.985 : 0.97);
  }
});

test('a vector depends neither on the number of threads nor on what was embedded before', async () => {
  const onThree = await loadBertEmbedder(defaultEmbedder, await meansOf(defaultEmbedder, 3));
  const words = fc.array(fc.constantFrom('harbour', 'at', 'dawn', '42', '海', '?'), { maxLength: 70, size: 'max' });
  await fc.assert(
    fc.asyncProperty(words, words, async (before, now) => {
      const [, shared] = await onThree([before.join(' '), now.join(' ')]);
      expect(shared).toEqual((await embed([now.join(' ')]))[0]);
    }),
    seeded,
  );
});

test('reranks as onnxruntime does', async () => {
  const own = await meansOf(reranker);
  const ours = await loadBertReranker(reranker, own);
  const theirs = await loadReranker(reranker, own.folder, weightsOptions(reranker, 'cpu'));
  for (const query of ['what frightens the dog?', 'when do we pay for the roof']) {
    for (const text of texts.slice(1))
      expect(Math.abs((await ours(query, text)) - (await theirs(query, text))), text).toBeLessThan(0.75);
  }
  expect(await ours('what frightens the dog?', texts[2])).toBeGreaterThan(0);
});

test('an embedder is refused as a reranker', async () => {
  const rerank = await loadBertReranker(defaultEmbedder, means);
  await expect(rerank('tea', 'tea')).rejects.toThrow('no cross-encoder');
});

test('GELU is within 0.0001 of the exact one', () => {
  const memory = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  const { gelu } = new WebAssembly.Instance(means.module, { env: { memory } }).exports;
  const inputs = Float32Array.from({ length: 2400 }, (_, at) => (at - 1200) / 100);
  const outputs = new Float32Array(memory.buffer, 1024, inputs.length);
  outputs.set(inputs);
  gelu(1024, inputs.length);
  // The normal distribution, summed by Simpson's rule from one input to the next.
  const density = (x) => Math.exp(-(x ** 2) / 2) / Math.sqrt(2 * Math.PI);
  let below = 0;
  for (const [at, x] of inputs.entries()) {
    const last = inputs[at - 1] ?? x;
    below += ((x - last) / 6) * (density(last) + 4 * density((last + x) / 2) + density(x));
    expect(Math.abs(outputs[at] - x * below), `at ${x}`).toBeLessThan(0.0001);
  }
});

test('a model file that is cut off anywhere is refused', () => {
  fc.assert(
    fc.property(fc.nat(means.file.length - 10_000), (length) => {
      expect(() => readWeights(means.file.subarray(0, length))).toThrow('damaged');
    }),
    seeded,
  );
});

test('any bytes are either a graph or called damaged', () => {
  const inGraph = (bytes) => Uint8Array.of((7 << 3) | 2, bytes.length, ...bytes);
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 100 }), fc.boolean(), (bytes, wrapped) => {
      try {
        readGraph(wrapped ? inGraph(bytes) : bytes);
      } catch (error) {
        expect(error.message).toBe("The model's file is damaged.");
      }
    }),
    { ...seeded, numRuns: 5_000 },
  );
});

test('a model that is not quantised is refused by name', async () => {
  const file = await readFile(join(means.folder, defaultEmbedder.gpuWeights.path));
  expect(() => readWeights(file)).toThrow('not an 8-bit BERT');
});
