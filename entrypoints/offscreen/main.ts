import { expose } from 'comlink';
import type { EnginePage } from '../../lib/engine/engine-page';
import { send } from '../../lib/protocol/send';
import EngineWorker from './engine-worker?worker';
import ModelsWorker from './models-worker?worker';
import ReaderWorker from './reader-worker?worker';

const workers = { models: ModelsWorker, reader: ReaderWorker };
const endings = new Map<string, () => void>();

const page: EnginePage = {
  // If the background cannot answer, the memory stays locked.
  heldKey: (state) => send('heldKey', state).catch(() => undefined),
  runWorker: (kind, id, port) =>
    new Promise((failed) => {
      const worker = new workers[kind]({ name: kind });
      worker.onerror = (event) => failed(event.message || "The model's worker did not start.");
      worker.postMessage(undefined, [port]);
      endings.set(id, (): void => {
        worker.terminate();
        failed('The model was released.');
      });
    }),
  endWorker(id) {
    endings.get(id)?.();
    endings.delete(id);
  },
};

void navigator.storage.persist();
// This document shares its thread with the side panel, so all work happens in workers.
expose(page, new EngineWorker({ name: 'engine' }));
