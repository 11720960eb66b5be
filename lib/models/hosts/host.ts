import type { Models } from '../../core/model-calls';
import type { EmbeddingModel } from '../../core/model-catalogue';
import { type Adapter, chooseDevice, type Processor } from './device';
import { type JobKind, JobQueue } from './job-queue';
import { RerankerHost } from './reranker-host';
import type { EmbedderSession, RerankerSession } from './session';
import type { BrowserDevice, Runtime } from './worker-api';
import { idleMs } from './worker-calls';

export type { Processor };

export type ModelState =
  | { state: 'idle' | 'loading' }
  | { state: 'ready'; device: BrowserDevice; runtime: Runtime; threads: number }
  | { state: 'failed'; reason: string };

type HostParts = {
  model: EmbeddingModel;
  processor: Processor;
  findAdapter(): Promise<Adapter>;
  /** Each call starts a fresh worker. */
  open(model: EmbeddingModel, device: BrowserDevice): Promise<EmbedderSession>;
  openReranker(): Promise<RerankerSession>;
  onChange(): void;
};

/** Padding makes batches slower on the processor, and a query waits for at most one of these. */
const batchSizes: Record<BrowserDevice, number> = { wasm: 1, webgpu: 16 };

/** Runs each model in a worker that is started on demand, replaced after an error and released when idle. */
export class ModelHost implements Models {
  state: ModelState = { state: 'idle' };
  readonly #jobs = new JobQueue();
  readonly #reranker = new RerankerHost(() => this.parts.openReranker());
  #unfinished = 0;
  #session?: EmbedderSession;
  #gpuFailed = false;
  #idleTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly parts: HostParts) {}

  get embedder(): string {
    return this.parts.model.id;
  }

  get multilingual(): boolean {
    return this.parts.model.multilingual;
  }

  get processor(): Processor {
    return this.parts.processor;
  }

  async embedQuery(text: string): Promise<Float32Array> {
    return (await this.#queue('query', () => this.#run((session) => session.embed([text]))))[0] as Float32Array;
  }

  async embedPassages(texts: string[]): Promise<Float32Array[]> {
    const shortestFirst = [...texts.entries()].sort(([, a], [, b]) => a.length - b.length);
    const vectors: Float32Array[] = [];
    while (shortestFirst.length > 0) {
      const batch = shortestFirst.splice(0, batchSizes[this.#session?.device ?? 'wasm']);
      const embedded = await this.#queue('passages', () =>
        this.#run((session) => session.embed(batch.map(([, text]) => text))),
      );
      for (const [offset, [at]] of batch.entries()) vectors[at] = embedded[offset] as Float32Array;
    }
    return vectors;
  }

  async rerank(query: string, passage: string, signal: AbortSignal): Promise<number> {
    signal.throwIfAborted();
    // Load outside the queue, so that loading does not hold up the next query.
    await this.#keepAwake(this.#reranker.load());
    return this.#queue('rerank', async () => {
      signal.throwIfAborted();
      return this.#reranker.score(query, passage);
    });
  }

  /** Loads both models, even after a failure. A new failure of the embedder shows in `state`. */
  async warmUp(): Promise<void> {
    await this.#queue('query', async () => {
      if (this.state.state === 'failed') this.#release({ state: 'idle' });
      await this.#run(async () => undefined).catch(() => undefined);
    });
    await this.#keepAwake(this.#reranker.warmUp());
  }

  /** Applies to every job that has not begun. */
  change(choice: Partial<Pick<HostParts, 'model' | 'processor'>>): Promise<void> {
    return this.#queue('query', async () => {
      Object.assign(this.parts, choice);
      this.#gpuFailed = false;
      this.#release({ state: 'idle' });
    });
  }

  #queue<Result>(kind: JobKind, job: () => Promise<Result>): Promise<Result> {
    return this.#keepAwake(this.#jobs.add(kind, job));
  }

  async #keepAwake<Result>(work: Promise<Result>): Promise<Result> {
    this.#unfinished++;
    clearTimeout(this.#idleTimer);
    try {
      return await work;
    } finally {
      if (--this.#unfinished === 0) this.#idleTimer = setTimeout(() => this.#rest(), idleMs);
    }
  }

  #rest(): void {
    this.#reranker.release();
    if (this.#session) this.#release({ state: 'idle' });
  }

  /** Runs a task, and after an error tries once more in a fresh worker, without the GPU. */
  async #run<Result>(task: (session: EmbedderSession) => Promise<Result>, isRetry = false): Promise<Result> {
    if (this.state.state === 'failed') throw new Error(this.state.reason);
    const device = this.#session?.device ?? (await this.#nextDevice());
    try {
      return await task(this.#session ?? (await this.#open(device)));
    } catch (error) {
      this.#gpuFailed ||= device === 'webgpu';
      const reason = error instanceof Error ? error.message : String(error);
      this.#release(isRetry ? { state: 'failed', reason } : { state: 'loading' });
      return this.#run(task, true);
    }
  }

  async #nextDevice(): Promise<BrowserDevice> {
    const { processor, model, findAdapter } = this.parts;
    return this.#gpuFailed || !model.gpuWeights ? 'wasm' : chooseDevice(processor, await findAdapter());
  }

  async #open(device: BrowserDevice): Promise<EmbedderSession> {
    this.#setState({ state: 'loading' });
    this.#session = await this.parts.open(this.parts.model, device);
    const { runtime, threads } = this.#session;
    this.#setState({ state: 'ready', device, runtime, threads });
    return this.#session;
  }

  #release(state: ModelState): void {
    this.#session?.close();
    this.#session = undefined;
    this.#setState(state);
  }

  #setState(state: ModelState): void {
    this.state = state;
    this.parts.onChange();
  }
}
