import type { EngineApi, EngineStatus } from '../../lib/engine/api';
import { engineClient, watchEngine } from '../../lib/engine/client';
import { send } from '../../lib/protocol/send';
import { type Live, useLive } from './live';

export const engine: EngineApi = engineClient(() => send('startEngine', {}));

export function watchSources(listener: () => void): () => void {
  return watchEngine((event) => event === 'sources' && listener());
}

export function useEngineStatus(): Live<undefined, EngineStatus> {
  return useLive(undefined, () => engine.status(), watchEngine);
}
