import { type Remote, transfer } from 'comlink';
import type { WorkerLine } from '../models/session';
import type { KeyState } from './vault';

/**
 * What the engine asks of the page that hosts it. A worker has no extension API, and Firefox can deadlock when one worker
 * starts another.
 */
export type EnginePage = {
  heldKey(state: KeyState): Promise<string | undefined>;
  /** The worker answers on `port`. Resolves with the cause if it fails. */
  runModelsWorker(id: string, port: MessagePort): Promise<string>;
  endModelsWorker(id: string): void;
};

export function startModelsWorker(page: Remote<EnginePage>): WorkerLine {
  const id = crypto.randomUUID();
  const { port1: port, port2: workersPort } = new MessageChannel();
  return {
    port,
    failure: page.runModelsWorker(id, transfer(workersPort, [workersPort])),
    end() {
      port.close();
      void page.endModelsWorker(id);
    },
  };
}
