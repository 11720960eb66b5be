import { type Remote, wrap } from 'comlink';
import { unlessAborted } from '../../core/async/deadline';
import { channels, holdLock, untilReleased } from '../../platform/channels';
import { keepStarting, stayAwakeFor } from '../../platform/firefox';
import { engineProxy } from './proxy';
import type { Engine, EngineCaller } from './types';

type Connection = { remote: Remote<EngineCaller>; lost: AbortSignal };

const knockEveryMs = 50;
const startTimeoutMs = 30_000;
const attempts = 3;

async function connect(start: () => Promise<unknown>): Promise<Connection> {
  const stopStarting = await keepStarting(start);
  const name = `engine-client:${crypto.randomUUID()}`;
  const release = await holdLock(name);
  const line = new BroadcastChannel(name);
  const lobby = new BroadcastChannel(channels.lobby);
  const lost = new AbortController();
  const hangUp = (): void => {
    lost.abort();
    line.close();
    release();
  };
  // A worker that is still starting misses broadcasts, so keep knocking until it answers.
  const knocking = setInterval(() => lobby.postMessage(name), knockEveryMs);
  lobby.postMessage(name);
  try {
    const engineLock = await new Promise<string>((resolve, reject) => {
      line.addEventListener('message', (event) => resolve(event.data), { once: true });
      setTimeout(() => reject(new Error('The memory did not start.')), startTimeoutMs);
    });
    void untilReleased(engineLock).then(hangUp);
    return { remote: wrap<EngineCaller>(line), lost: lost.signal };
  } catch (error) {
    hangUp();
    throw error;
  } finally {
    stopStarting();
    clearInterval(knocking);
    lobby.close();
  }
}

/**
 * The engine, as seen from another context of the extension. `start` makes sure that its worker exists.
 * A call that the worker's death interrupts is repeated on a new worker, which every call tolerates.
 */
export function engineClient(start: () => Promise<unknown>): Engine {
  let current: Promise<Connection> | undefined;
  const open = (): Promise<Connection> => {
    const opening = connect(start);
    const drop = (): void => {
      current = undefined;
    };
    opening.then(({ lost }) => lost.addEventListener('abort', drop), drop);
    return opening;
  };
  async function call(feature: string, name: string, args: unknown[]): Promise<unknown> {
    for (let attempt = 0; attempt < attempts; attempt++) {
      current ??= open();
      const { remote, lost } = await current;
      const answer = await unlessAborted(lost, () => Promise.allSettled([remote(feature, name, args)]));
      if (answer?.[0].status === 'rejected') throw answer[0].reason;
      if (answer) return answer[0].value;
    }
    throw new Error('The memory keeps stopping. Restart the browser.');
  }
  return engineProxy((feature, name, args) => stayAwakeFor(call(feature, name, args)));
}
