import type { EngineApi, EngineStatus } from '../../lib/engine/api';
import type { EngineEvent } from '../../lib/engine/channels';
import { engineClient, watchEngine } from '../../lib/engine/client';
import { send } from '../../lib/protocol/send';
import { type Live, useLive, type Watch } from './live';

export const engine: EngineApi = engineClient(() => send('startEngine', {}));

export const watching =
  (...events: EngineEvent[]): Watch =>
  (listener) =>
    watchEngine((event) => events.includes(event) && listener());

export const watchSources: Watch = watching('sources');

export function useEngineStatus(): Live<undefined, EngineStatus> {
  return useLive(undefined, () => engine.status(), watchEngine);
}
