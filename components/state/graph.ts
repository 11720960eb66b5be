import { watchEngine } from '../../lib/platform/channels';

const calmMs = 2_000;

/** Like `watchSources`, but also for what is worked out from them. That changes often in an import, and is reported seldom. */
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
