import { expose } from 'comlink';
import type { BertWork } from '../../lib/models/bert/layers';
import { ModelsWorker } from '../../lib/models/hosts/worker-api';
import ThreadWorker from './thread-worker?worker';

const threads: Worker[] = [];

function start(work: BertWork, thread: number): Promise<void> {
  return new Promise((ready, failed) => {
    const worker = new ThreadWorker({ name: 'thread' });
    threads.push(worker);
    worker.onmessage = () => ready();
    worker.onerror = () => failed(new Error("A thread of the model's worker did not start."));
    worker.postMessage({ work, thread });
  });
}

function endAll(): void {
  for (const worker of threads.splice(0)) worker.terminate();
}

addEventListener('message', ({ ports: [port] }) => expose(new ModelsWorker({ start, endAll }), port), { once: true });
