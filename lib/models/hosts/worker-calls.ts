import { type Remote, wrap } from 'comlink';

/** A worker that has just been started. `failure` resolves with the cause if it fails or is ended. */
export type WorkerHandle = { port: MessagePort; failure: Promise<string>; end(): void };

export type WorkerCalls<Api> = {
  call<Result>(call: (remote: Remote<Api>) => Promise<Result>): Promise<Result>;
  /** Ending a worker is the only way to give its scripts and its WASM memory back. */
  close(): void;
};

/** A worker is ended after this long without work. */
export const idleMs = 60_000;
export const callTimeoutMs = 120_000;

/** Wraps a worker's API. Calls reject when the worker dies, and a worker that hangs is ended. */
export function callsTo<Api>(worker: WorkerHandle): WorkerCalls<Api> {
  const remote = wrap<Api>(worker.port);
  const waiting = new Set<(error: Error) => void>();
  const fail = (reason: string): void => {
    for (const reject of waiting) reject(new Error(reason));
  };
  const end = (reason: string): void => {
    fail(reason);
    worker.end();
  };
  void worker.failure.then(fail);
  return {
    call: (call) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => end('The model stopped answering.'), callTimeoutMs);
        const giveUp = (error: Error): void => {
          clearTimeout(timer);
          reject(error);
        };
        waiting.add(giveUp);
        void call(remote)
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(timer);
            waiting.delete(giveUp);
          });
      }),
    close: () => end('The model was released.'),
  };
}
