import { watchEngine } from '../../lib/platform/channels';

const calmMs = 2_000;

/**
 * Like `watchSources`, but also for derived data. That changes often during an import, so its changes are throttled.
 */
export function watchGraph(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = watchEngine((event) => {
    if (event === 'sources') listener();
    if (event !== 'derived') return;
    timer ??= setTimeout(() => {
      timer = undefined;
      listener();
    }, calmMs);
  });
  return () => {
    clearTimeout(timer);
    stop();
  };
}
