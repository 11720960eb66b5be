import { type Remote, wrap } from 'comlink';
import type { EmbeddingModel, Model } from './catalogue';
import type { Rerank } from './reranker';
import type { BrowserDevice, ModelsWorker } from './worker-api';

/** A models' worker that has just been started. `failure` resolves with the cause if it fails. */
export type WorkerLine = { port: MessagePort; failure: Promise<string>; end(): void };

/** One models' worker with an embedder loaded. */
export type Session = {
  device: BrowserDevice;
  threads: number;
  embed(texts: string[]): Promise<Float32Array[]>;
  /** Ending the worker is the only way to give its WASM memory back. */
  close(): void;
};

export type RerankerSession = { rerank: Rerank; close(): void };

type Call<Result> = (remote: Remote<ModelsWorker>) => Promise<Result>;
type Loaded = { call<Result>(call: Call<Result>): Promise<Result>; close(): void };

const patienceMs = 120_000;
const mostThreads = 4;

function threadCount(): number {
  const cores = navigator.hardwareConcurrency;
  return crossOriginIsolated ? Math.min(cores, mostThreads, Math.max(2, cores >> 1)) : 1;
}

/** No call waits for ever on a worker that has died or hangs. */
async function loadIn(worker: WorkerLine, load: Call<void>): Promise<Loaded> {
  const remote = wrap<ModelsWorker>(worker.port);
  const waiting = new Set<(error: Error) => void>();
  const fail = (reason: string): void => {
    for (const reject of waiting) reject(new Error(reason));
  };
  void worker.failure.then(fail);
  const guarded = <Result>(call: Call<Result>): Promise<Result> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => fail('The model stopped answering.'), patienceMs);
      waiting.add(reject);
      void call(remote)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          waiting.delete(reject);
        });
    });
  const close = (): void => {
    worker.end();
    fail('The model was released.');
  };
  await guarded(load).catch((error) => {
    close();
    throw error;
  });
  return { call: guarded, close };
}

export async function openSession(worker: WorkerLine, model: EmbeddingModel, device: BrowserDevice): Promise<Session> {
  const threads = threadCount();
  const { call, close } = await loadIn(worker, (remote) => remote.load(model, device, threads));
  return { device, threads, embed: (texts) => call((remote) => remote.embed(texts)), close };
}

export async function openRerankerSession(worker: WorkerLine, model: Model): Promise<RerankerSession> {
  const { call, close } = await loadIn(worker, (remote) => remote.loadReranker(model, threadCount()));
  return { rerank: (query, passage) => call((remote) => remote.rerank(query, passage)), close };
}
