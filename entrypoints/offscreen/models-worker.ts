import { expose } from 'comlink';
import type { Work } from '../../lib/models/bert/layers';
import { ModelsWorker } from '../../lib/models/worker-api';
import ThreadWorker from './thread-worker?worker';

function startThread(work: Work, thread: number): Promise<void> {
  return new Promise((ready, failed) => {
    const worker = new ThreadWorker({ name: 'thread' });
    worker.onmessage = () => ready();
    worker.onerror = () => failed(new Error("A thread of the model's worker did not start."));
    worker.postMessage({ work, thread });
  });
}

addEventListener('message', ({ ports: [port] }) => expose(new ModelsWorker(startThread), port), { once: true });
