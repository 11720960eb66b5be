import { wrap } from 'comlink';
import type { ImportBatch } from '../item';
import type { ChosenFile } from './import-reader';
import type { ReaderApi } from './import-worker';
import ImportWorker from './import-worker?worker';

/** Reads the files in a worker, one batch ahead of the caller and no further. Aborting ends the batches at once. */
export async function* batchesInWorker(
  chosen: ChosenFile[],
  handled: number,
  signal: AbortSignal,
): AsyncGenerator<ImportBatch> {
  const worker = new ImportWorker({ name: 'import' });
  const reader = wrap<ReaderApi>(worker);
  let interrupt: (() => void) | undefined;
  let hasCrashed = false;
  signal.addEventListener('abort', () => interrupt?.());
  worker.onerror = () => {
    hasCrashed = true;
    interrupt?.();
  };
  // Racing each batch against one lasting promise would keep every batch alive.
  const next = (): Promise<ImportBatch | undefined> =>
    new Promise((resolve) => {
      interrupt = () => resolve(undefined);
      reader.next().then(resolve, () => worker.dispatchEvent(new Event('error')));
    });
  try {
    void reader.open(chosen, handled);
    for (let coming = next(); !signal.aborted; ) {
      const batch = await coming;
      if (hasCrashed) throw new Error('Reading the files stopped unexpectedly.');
      if (!batch) return;
      coming = next();
      yield batch;
    }
  } finally {
    worker.terminate();
  }
}
