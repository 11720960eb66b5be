import type { Engine, EngineCaller } from './types';

/** An engine whose every call goes through `caller`. It has no `then`, so that an async function can return it. */
export function engineProxy(caller: EngineCaller): Engine {
  const byName = (member: (name: string) => unknown): object =>
    new Proxy({}, { get: (_, name) => (name === 'then' || typeof name === 'symbol' ? undefined : member(name)) });
  return byName((feature) =>
    byName(
      (name) =>
        (...args: unknown[]) =>
          caller(feature, name, args),
    ),
  ) as Engine;
}
