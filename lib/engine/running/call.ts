import type { Memory } from '../../memory/memory';
import type { EngineEvent } from '../../platform/channels';
import type { Upkeep } from './upkeep';

/**
 * What a call waits for, each including the one before:
 * - `keywords`: nothing more than an open memory. Sources can be read and searched by their words.
 * - `loading`: vectors, facts, the graph and the rules have been loaded.
 * - `changes`: every change that was asked for so far is done.
 * - `inbox`: every acknowledged capture has been taken in, and a damaged index has been rebuilt.
 */
type Readiness = 'keywords' | 'loading' | 'changes' | 'inbox';

type CallOptions = {
  waitsFor: Readiness;
  /** What the call may change. Open pages hear of it when it ends, also if it fails part-way. */
  announces?: EngineEvent[];
  /** The user is waiting, so background work pauses for a moment. */
  isUrgent?: boolean;
};

/** Makes a function into a call of the engine. */
export type CallWrapper = <Args extends unknown[], Result>(
  options: CallOptions,
  run: (...args: Args) => Result,
) => (...args: Args) => Promise<Awaited<Result>>;

export function callWrapper(memory: Memory, upkeep: Upkeep, announce: (event: EngineEvent) => void): CallWrapper {
  const loaded = memory.changes.settled();
  const until: Record<Readiness, () => Promise<void> | undefined> = {
    keywords: () => undefined,
    loading: () => loaded,
    changes: () => memory.changes.settled(),
    inbox: () => upkeep.started.then(() => upkeep.drainInbox()).then(() => memory.changes.settled()),
  };
  return ({ waitsFor, announces = [], isUrgent }, run) =>
    async (...args): Promise<Awaited<ReturnType<typeof run>>> => {
      await until[waitsFor]();
      if (isUrgent) upkeep.pauseWork();
      try {
        return await run(...args);
      } finally {
        for (const event of announces)
          if (event === 'sources') upkeep.changed();
          else announce(event);
      }
    };
}
