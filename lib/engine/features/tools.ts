import type { Grant } from '../../core/sharing/policy';
import type { ToolCaller } from '../../core/tools/tool-calls';
import { answerToolCall, type IncomingToolCall } from '../../memory/tools/answer';
import { ToolClients } from '../../memory/tools/clients';
import type { FeatureParts } from './feature-parts';

/** Serves programs outside the browser. */
export function toolsFeature({ call, memory, upkeep, announce }: FeatureParts) {
  const clients = new ToolClients(memory.store, memory.sharing, () => announce('sharing'));
  return {
    clients: call({ waitsFor: 'loading' }, () => clients.list()),
    decide: call({ waitsFor: 'loading' }, (id: string, decision: Grant | 'refused' | 'removed') =>
      clients.decide(id, decision),
    ),
    answer: call({ waitsFor: 'loading' }, async (caller: ToolCaller, asked: IncomingToolCall) => {
      const client = await clients.meet(caller);
      // A program that was not approved must not be able to hold up background work.
      if (client?.grant) upkeep.pauseWork();
      const reply = await answerToolCall(memory, client, asked);
      if ('error' in reply) return reply;
      if (asked.call.tool === 'remember_note') upkeep.changed();
      else announce('activity');
      return reply;
    }),
  };
}
