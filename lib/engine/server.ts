import { expose } from 'comlink';
import type { EngineApi } from './api';
import { channels, holdLock, untilReleased } from './channels';

/** Answers each client on a channel of its own, once `opening` resolves. If it fails, every call gets its error. */
export async function serveEngine(opening: Promise<EngineApi>): Promise<void> {
  const api = await opening.catch(
    (error) => new Proxy({}, { get: (_, name) => (name === 'then' ? undefined : () => Promise.reject(error)) }),
  );
  const alive = `engine:${crypto.randomUUID()}`;
  await holdLock(alive);
  const clients = new Set<string>();
  new BroadcastChannel(channels.lobby).onmessage = async ({ data: name }: MessageEvent<string>) => {
    if (clients.has(name)) return;
    clients.add(name);
    const line = new BroadcastChannel(name);
    expose(api, line);
    line.postMessage(alive);
    await untilReleased(name);
    line.close();
    clients.delete(name);
  };
}
