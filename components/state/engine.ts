import type { EngineEvent } from '../../lib/platform/channels';
import { watchEngine } from '../../lib/platform/channels';
import { engineClient } from '../../lib/protocol/engine/client';
import type { Engine, EngineStatus } from '../../lib/protocol/engine/types';
import { send } from '../../lib/protocol/send';
import { type Live, useLive, type Watch } from './live';

export const engine: Engine = engineClient(() => send('startEngine', {}));

export const watching =
  (...events: EngineEvent[]): Watch =>
  (listener) =>
    watchEngine((event) => events.includes(event) && listener());

export const watchSources: Watch = watching('sources');

export function useEngineStatus(): Live<undefined, EngineStatus> {
  return useLive(undefined, () => engine.work.status(), watchEngine);
}
