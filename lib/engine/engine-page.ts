import { type Remote, transfer } from 'comlink';
import type { WorkerHandle } from '../models/hosts/worker-calls';
import type { KeyState } from './vault';

export type WorkerKind = 'models' | 'reader';

/**
 * What the engine asks of the page that hosts it. A worker has no extension API, and Firefox can deadlock when one worker
 * starts another.
 */
export type EnginePage = {
  heldKey(state: KeyState): Promise<string | undefined>;
  /** The worker answers on `port`. Resolves with the cause if it fails. */
  runWorker(kind: WorkerKind, id: string, port: MessagePort): Promise<string>;
  endWorker(id: string): void;
};

export function startWorker(page: Remote<EnginePage>, kind: WorkerKind): WorkerHandle {
  const id = crypto.randomUUID();
  const { port1: port, port2: workersPort } = new MessageChannel();
  return {
    port,
    failure: page.runWorker(kind, id, transfer(workersPort, [workersPort])),
    end() {
      port.close();
      void page.endWorker(id);
    },
  };
}
