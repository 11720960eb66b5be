import type { Remote } from 'comlink';
import type { EmbeddingModel, RerankingModel } from '../../core/model-catalogue';
import type { Rerank } from '../reranker';
import type { BrowserDevice, ModelsWorker, Runtime } from './worker-api';
import { callsTo, type WorkerCalls, type WorkerHandle } from './worker-calls';

/** One models' worker with an embedder loaded. */
export type EmbedderSession = {
  device: BrowserDevice;
  runtime: Runtime;
  threads: number;
  embed(texts: string[]): Promise<Float32Array[]>;
  close(): void;
};

export type RerankerSession = { rerank: Rerank; close(): void };

const mostThreads = 4;

/**
 * One thread unless cross-origin isolated. Firefox's add-ons are not, and starting further workers could deadlock
 * there.
 */
function threadCount(): number {
  const cores = navigator.hardwareConcurrency;
  return crossOriginIsolated ? Math.min(cores, mostThreads, Math.max(2, cores >> 1)) : 1;
}

async function loadIn<Loaded>(
  worker: WorkerHandle,
  load: (remote: Remote<ModelsWorker>) => Promise<Loaded>,
): Promise<WorkerCalls<ModelsWorker> & { loaded: Loaded }> {
  const calls = callsTo<ModelsWorker>(worker);
  const loaded = await calls.call(load).catch((error) => {
    calls.close();
    throw error;
  });
  return { ...calls, loaded };
}

export async function openEmbedderSession(
  worker: WorkerHandle,
  model: EmbeddingModel,
  device: BrowserDevice,
): Promise<EmbedderSession> {
  const threads = threadCount();
  const { call, close, loaded: runtime } = await loadIn(worker, (remote) => remote.load(model, device, threads));
  return { device, runtime, threads, embed: (texts) => call((remote) => remote.embed(texts)), close };
}

export async function openRerankerSession(worker: WorkerHandle, model: RerankingModel): Promise<RerankerSession> {
  const { call, close } = await loadIn(worker, (remote) => remote.loadReranker(model, threadCount()));
  return { rerank: (query, passage) => call((remote) => remote.rerank(query, passage)), close };
}
