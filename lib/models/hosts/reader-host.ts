import type { EnglishReader } from '../../core/model-calls';
import { callsTo, idleMs, type WorkerCalls, type WorkerHandle } from './worker-calls';

/**
 * The English parser and its weights take about 55 MB, and a long turn would hold up a search. So they run in a worker that
 * starts with the first sentence that needs them, and is ended when idle.
 */
export function hostReader(startWorker: () => WorkerHandle): EnglishReader {
  let current: WorkerCalls<EnglishReader> | undefined;
  let unfinished = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  function release(): void {
    current?.close();
    current = undefined;
  }
  function open(): WorkerCalls<EnglishReader> {
    const worker = startWorker();
    const calls = callsTo<EnglishReader>(worker);
    void worker.failure.then(() => current === calls && release());
    return calls;
  }
  return async (sentences, at) => {
    unfinished++;
    clearTimeout(idleTimer);
    try {
      current ??= open();
      return await current.call((read) => read(sentences, at));
    } finally {
      if (--unfinished === 0) idleTimer = setTimeout(release, idleMs);
    }
  };
}
