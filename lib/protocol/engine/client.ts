import { type Remote, wrap } from 'comlink';
import { unlessAborted } from '../../core/async/deadline';
import { channels, holdLock, untilReleased } from '../../platform/channels';
import { keepStarting, stayAwakeFor } from '../../platform/firefox';
import { engineProxy } from './proxy';
import type { Engine, EngineCaller } from './types';

type Connection = { remote: Remote<EngineCaller>; lost: AbortSignal };

const reconnectEveryMs = 50;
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
  // A worker that is still starting misses broadcasts, so repeat the request until it answers.
  const retrying = setInterval(() => lobby.postMessage(name), reconnectEveryMs);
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
    clearInterval(retrying);
    lobby.close();
  }
}

/**
 * A client for the engine's worker. `start` must make sure that the worker exists. A call that is interrupted by the
 * worker's death is repeated on a new worker, so every engine call must be safe to repeat.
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
