import type { EnglishReader } from '../../core/model-calls';
import { type Calls, callsTo, idleMs, type WorkerLine } from './worker-line';

/**
 * The English parser and its weights take about 55 MB, and a long turn would hold up a search. So they run in a worker that
 * starts with the first sentence that needs them, and is ended when idle.
 */
export function hostReader(startWorker: () => WorkerLine): EnglishReader {
  let current: Calls<EnglishReader> | undefined;
  let unfinished = 0;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;
  function release(): void {
    current?.close();
    current = undefined;
  }
  function open(): Calls<EnglishReader> {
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
