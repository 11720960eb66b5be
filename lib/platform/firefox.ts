/** In the extension's own pages and workers. Both browsers run the same bundles, under different manifests. */
export const isFirefox: boolean = globalThis.location?.protocol === 'moz-extension:';

/** The background page and its workers. An open sidebar or tab keeps them by being there. */
const endsWithBackground = isFirefox && (typeof document === 'undefined' || location.pathname.includes('background'));
const awake = 'awake';

/** Firefox unloads an idle background page, and the engine with it. This keeps both until `work` ends. */
export function stayAwakeFor<Result>(work: Promise<Result>): Promise<Result> {
  if (endsWithBackground) void navigator.locks.request(awake, { mode: 'shared' }, () => Promise.allSettled([work]));
  return work;
}

export async function isAwakeWanted(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === awake);
}
