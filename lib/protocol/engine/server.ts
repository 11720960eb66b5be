import { expose } from 'comlink';
import { channels, holdLock, untilReleased } from '../../platform/channels';
import type { EngineCaller } from './types';

/** Answers each client on a channel of its own, once `opening` resolves. If it fails, every call gets its error. */
export async function serveEngine(opening: Promise<EngineCaller>): Promise<void> {
  const caller = await opening.catch((error) => () => Promise.reject(error));
  const alive = `engine:${crypto.randomUUID()}`;
  await holdLock(alive);
  const clients = new Set<string>();
  new BroadcastChannel(channels.lobby).onmessage = async ({ data: name }: MessageEvent<string>) => {
    if (clients.has(name)) return;
    clients.add(name);
    const line = new BroadcastChannel(name);
    expose(caller, line);
    line.postMessage(alive);
    await untilReleased(name);
    line.close();
    clients.delete(name);
  };
}
