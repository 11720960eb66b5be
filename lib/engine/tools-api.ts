import type { Grant } from '../memory/sharing/policy';
import { type Asked, answer } from '../tools/answer';
import type { Caller, ToolReply } from '../tools/calls';
import { Clients, type ToolClient } from '../tools/clients';
import type { EngineParts } from './parts';

/** The part of the engine that serves programs outside the browser. */
export type ToolsApi = {
  toolClients(): Promise<ToolClient[]>;
  decideOnTool(id: string, decision: Grant | 'refused' | 'removed'): Promise<void>;
  answerTool(caller: Caller, asked: Asked): Promise<ToolReply>;
};

export function toolsApi({ memory, upkeep, announce }: EngineParts): ToolsApi {
  const clients = new Clients(memory.store, memory.sharing, () => announce('sharing'));
  const loaded = memory.settled();
  return {
    toolClients: () => loaded.then(() => clients.list()),
    decideOnTool: (id, decision) => loaded.then(() => clients.decide(id, decision)),
    async answerTool(caller, asked) {
      await loaded;
      const client = await clients.meet(caller);
      if (client?.grant) upkeep.standBack();
      const reply = await answer(memory, client, asked);
      if ('error' in reply) return reply;
      if (asked.call.tool === 'remember_note') upkeep.changed();
      else announce('activity');
      return reply;
    },
  };
}
