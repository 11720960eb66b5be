import { env } from '@huggingface/transformers';
import { readAddedFiles } from './added-files';
import { bundledModels, type EmbeddingModel, type Model, referenceText } from './catalogue';
import { type Embed, loadEmbedder, weightsOptions } from './embedder';
import { loadReranker, type Rerank } from './reranker';

export type BrowserDevice = 'webgpu' | 'wasm';

/** The reference comes from full-precision weights, which only WebGPU runs. */
const tolerances: Record<BrowserDevice, number> = { webgpu: 0.005, wasm: 0.03 };

function pointAtBundledFiles(device: BrowserDevice, threads: number): void {
  env.allowLocalModels = true;
  env.allowRemoteModels = false;
  env.localModelPath = '/models/';
  env.useBrowserCache = false;
  env.useWasmCache = false;
  // WebGPU needs the asyncify build, which is twice the size and slower on the processor.
  const runtime = new URL(`/wasm/ort-wasm-simd-threaded${device === 'webgpu' ? '.asyncify' : ''}`, location.href);
  Object.assign(env.backends.onnx.wasm ?? {}, {
    wasmPaths: { mjs: `${runtime}.mjs`, wasm: `${runtime}.wasm` },
    numThreads: threads,
  });
}

async function pointAtAddedFiles(model: Model): Promise<void> {
  const files = await readAddedFiles(model);
  env.fetch = async (path) => {
    const file = files.get(String(path).replace(`${env.localModelPath}${model.id}/`, ''));
    return new Response(file, { status: file ? 200 : 404 });
  };
}

/** What the models' worker does. After any error it must be replaced: transformers.js fails every later call too. */
export class ModelsWorker {
  #embed?: Embed;
  #rerank?: Rerank;

  async load(model: EmbeddingModel, device: BrowserDevice, threads: number): Promise<void> {
    pointAtBundledFiles(device, threads);
    if (!bundledModels.some(({ id }) => id === model.id)) await pointAtAddedFiles(model);
    this.#embed = await loadEmbedder(model, model.id, weightsOptions(model, device));
    const [vector] = await this.#embed([referenceText]);
    if (!model.reference.every((value, at) => Math.abs(value - (vector?.[at] ?? 1)) < tolerances[device])) {
      throw new Error('The model gives wrong results on this device.');
    }
  }

  embed(texts: string[]): Promise<Float32Array[]> {
    if (!this.#embed) throw new Error('No model is loaded.');
    return this.#embed(texts);
  }

  async loadReranker(model: Model, threads: number): Promise<void> {
    pointAtBundledFiles('wasm', threads);
    this.#rerank = await loadReranker(model, model.id, weightsOptions(model, 'wasm'));
    // The first run is several times slower than the rest, and would spend a search's deadline.
    await this.#rerank(referenceText, referenceText);
  }

  rerank(query: string, passage: string): Promise<number> {
    if (!this.#rerank) throw new Error('No reranker is loaded.');
    return this.#rerank(query, passage);
  }
}
