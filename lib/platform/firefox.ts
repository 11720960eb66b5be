import { unlessAborted } from '../core/async/deadline';

/** In the extension's own pages and workers. Both browsers run the same bundles, under different manifests. */
export const isFirefox: boolean = globalThis.location?.protocol === 'moz-extension:';

/** True in Firefox's background page and its workers. An open sidebar or tab keeps those alive anyway. */
const endsWithBackground = isFirefox && (typeof document === 'undefined' || location.pathname.includes('background'));
const awake = 'awake';
const startEveryMs = 1_000;
const answerTimeoutMs = 10_000;
const askings = 3;

/** Firefox unloads an idle background page, and the engine with it. This keeps both until `work` ends. */
export function stayAwakeFor<Result>(work: Promise<Result>): Promise<Result> {
  if (endsWithBackground) void navigator.locks.request(awake, { mode: 'shared' }, () => Promise.allSettled([work]));
  return work;
}

export async function isAwakeWanted(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === awake);
}

/**
 * Firefox may unload the background page while the engine starts in it, and tells nobody. So there `start` is repeated,
 * whatever comes of it, until the returned function is called.
 */
export async function keepStarting(start: () => Promise<unknown>): Promise<() => void> {
  if (!isFirefox) return start().then(() => () => undefined);
  const ask = (): void => void start().catch(() => undefined);
  const asking = setInterval(ask, startEveryMs);
  ask();
  return () => clearInterval(asking);
}

/** Firefox loses a message whose background page is unloaded before it answers. `ask` must be harmless to repeat. */
export async function askAgainIfLost<Answer>(ask: () => Promise<Answer>): Promise<Answer | undefined> {
  if (!isFirefox) return ask();
  for (let asked = 0; asked < askings; asked++) {
    const answer = await unlessAborted(AbortSignal.timeout(answerTimeoutMs), ask);
    if (answer) return answer;
  }
  return undefined;
}

/** The Firefox package leaves out the weights and the runtime that WebGPU needs. */
export const mayUseGpu: boolean = !isFirefox;
