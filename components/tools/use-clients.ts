import type { ToolClient } from '../../lib/core/tools/tool-client';
import { engine } from '../state/engine';
import { type Live, useLive } from '../state/live';
import { watchSharing } from '../state/sharing';

export function useToolClients(): Live<undefined, ToolClient[]> {
  return useLive(undefined, () => engine.tools.clients(), watchSharing);
}
