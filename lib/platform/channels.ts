/** Broadcast channels and Web Locks are per origin, so neither a page nor a content script can reach these. */
export const channels = { lobby: 'engine-lobby', events: 'engine-events', suggestions: 'suggestions' } as const;

/** The engine's worker holds this for as long as it lives. */
export const writerLock = 'memory-writer';

export type EngineEvent = 'sources' | 'status' | 'derived' | 'sharing' | 'activity' | 'sync';

/** Resolves once the lock is held. It stays held until the returned function is called or this context dies. */
export function holdLock(name: string): Promise<() => void> {
  return new Promise((held) => {
    void navigator.locks.request(name, () => new Promise<void>((release) => held(release)));
  });
}

/** Resolves when the lock's holder lets go or dies. A broadcast channel cannot tell that its other end has died. */
export async function untilReleased(name: string): Promise<void> {
  await navigator.locks.request(name, { mode: 'shared' }, () => undefined);
}

/** Calls `listener` when what is remembered, or the engine's status, has changed. Returns a function that stops it. */
export function watchEngine(listener: (event: EngineEvent) => void): () => void {
  const events = new BroadcastChannel(channels.events);
  events.onmessage = (event) => listener(event.data);
  return () => events.close();
}
