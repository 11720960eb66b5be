import { env } from '@huggingface/transformers';
import {
  bundledModels,
  type EmbeddingModel,
  type Model,
  type RerankingModel,
  referenceText,
} from '../../core/model-catalogue';
import { readBundled } from '../../platform/network';
import { readAddedFiles } from '../added-files';
import { type BertInputs, loadBertEmbedder, loadBertReranker } from '../bert/tasks';
import { type Embed, loadEmbedder, weightsOptions } from '../embedder';
import { loadReranker, type Rerank } from '../reranker';

export type BrowserDevice = 'webgpu' | 'wasm';

/** `kernel` is the WASM implementation in `bert/`. */
export type Runtime = 'kernel' | 'onnxruntime';

/** The workers that the kernel's further threads run in. */
type Threads = { start: BertInputs['startThread']; endAll(): void };

/** The reference comes from full-precision weights, which only WebGPU runs. */
const tolerances: Record<BrowserDevice, number> = { webgpu: 0.005, wasm: 0.03 };
const scoreTolerance = 0.75;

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

function pointAtAddedFiles(model: Model, files: Map<string, File>): void {
  env.fetch = async (path) => {
    const file = files.get(String(path).replace(`${env.localModelPath}${model.id}/`, ''));
    return new Response(file, { status: file ? 200 : 404 });
  };
}

async function readWeightsFile({ id, weights: { path } }: Model, added?: Map<string, File>): Promise<Uint8Array> {
  return new Uint8Array(await (added?.get(path)?.arrayBuffer() ?? readBundled(`/models/${id}/${path}`)));
}

async function checked(embed: Embed, model: EmbeddingModel, device: BrowserDevice): Promise<Embed> {
  const [vector] = await embed([referenceText]);
  if (!model.reference.every((value, at) => Math.abs(value - (vector?.[at] ?? 1)) < tolerances[device])) {
    throw new Error('The model gives wrong results on this device.');
  }
  return embed;
}

/** Checks the reranker's result. This also gets the slow first run out of the way before a search. */
async function checkedReranker(rerank: Rerank, model: RerankingModel): Promise<Rerank> {
  const score = await rerank(referenceText, referenceText);
  if (!(Math.abs(score - model.reference) < scoreTolerance)) {
    throw new Error('The reranker gives wrong results on this device.');
  }
  return rerank;
}

/** What the models' worker does. After any error it must be replaced: transformers.js fails every later call too. */
export class ModelsWorker {
  #embed?: Embed;
  #rerank?: Rerank;

  constructor(private readonly threads: Threads) {}

  async load(model: EmbeddingModel, device: BrowserDevice, threads: number): Promise<Runtime> {
    pointAtBundledFiles(device, threads);
    const added = bundledModels.some(({ id }) => id === model.id) ? undefined : await readAddedFiles(model);
    if (added) pointAtAddedFiles(model, added);
    const own = async (inputs: BertInputs): Promise<Embed> =>
      checked(await loadBertEmbedder(model, inputs), model, device);
    this.#embed = device === 'wasm' ? await this.#onKernel(model, threads, own, added) : undefined;
    if (this.#embed) return 'kernel';
    this.#embed = await checked(await loadEmbedder(model, model.id, weightsOptions(model, device)), model, device);
    return 'onnxruntime';
  }

  embed(texts: string[]): Promise<Float32Array[]> {
    if (!this.#embed) throw new Error('No model is loaded.');
    return this.#embed(texts);
  }

  async loadReranker(model: RerankingModel, threads: number): Promise<void> {
    pointAtBundledFiles('wasm', threads);
    const own = async (inputs: BertInputs): Promise<Rerank> =>
      checkedReranker(await loadBertReranker(model, inputs), model);
    this.#rerank =
      (await this.#onKernel(model, threads, own)) ??
      (await checkedReranker(await loadReranker(model, model.id, weightsOptions(model, 'wasm')), model));
  }

  rerank(query: string, passage: string): Promise<number> {
    if (!this.#rerank) throw new Error('No reranker is loaded.');
    return this.#rerank(query, passage);
  }

  /**
   * Loads the model on the WASM kernel. Undefined without relaxed SIMD or after any other failure; the caller then uses
   * onnxruntime.
   */
  async #onKernel<Task>(
    model: Model,
    threads: number,
    load: (inputs: BertInputs) => Promise<Task>,
    added?: Map<string, File>,
  ): Promise<Task | undefined> {
    try {
      const module = await WebAssembly.compile(await readBundled('/wasm/bert.wasm'));
      const file = await readWeightsFile(model, added);
      return await load({ module, file, folder: model.id, threads, startThread: this.threads.start });
    } catch {
      this.threads.endAll();
      return undefined;
    }
  }
}
