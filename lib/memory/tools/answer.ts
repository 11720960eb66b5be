import { digestOf } from '../../core/intake/identity';
import type { Item } from '../../core/item';
import { type Grant, personal } from '../../core/sharing/policy';
import { blockOf } from '../../core/suggestions/block';
import { type ToolCall, type ToolReply, toolLimits } from '../../core/tools/tool-calls';
import { type ToolClient, toolCodeOf } from '../../core/tools/tool-client';
import type { Memory } from '../memory';
import { fittedToBudget } from '../suggestions/fit';
import { destinationOf } from './clients';
import { ToolReader } from './reader';

/** `id` names the release, so that a call which a crash repeats is logged once. */
export type IncomingToolCall = { id: string; call: ToolCall; isPaused: boolean };

function turnedAway(client: ToolClient | undefined): string {
  if (!client)
    return `${toolLimits.waitingClients} tools are waiting for approval already. The user must answer them on Throughline’s Tools page first.`;
  if (client.isRefused)
    return `The user has revoked or refused access for “${client.name}”. Only they can change that, on Throughline’s Tools page.`;
  return `“${client.name}” is not approved yet. Ask the user to approve it in the browser, on Throughline’s Tools page, where it shows the code ${toolCodeOf(client)}. Then try again.`;
}

async function takeNote(
  memory: Memory,
  tool: string,
  grant: Grant,
  text: string,
  isPaused: boolean,
): Promise<ToolReply> {
  if (grant.isPublicOnly || !grant.mayWriteNotes)
    return { error: 'The user has not allowed this tool to write notes.' };
  if (isPaused) return { error: 'Throughline is paused, so the note was not remembered.' };
  // Put the note in a public space only if the tool has no other.
  const own = memory.sharing.rules.spaces.filter(({ id }) => grant.spaces.includes(id));
  const space = (own.find(({ isPublic }) => !isPublic) ?? own[0])?.id ?? personal;
  const id = `tool:${await digestOf({ kind: 'note', id: `${tool}\n${text}` })}`;
  await memory.sources.remember([{ kind: 'note', id, text, tool, space, at: Date.now() }]);
  return { text: 'The note is remembered.' };
}

const withId = (item: Item): Item => ({ ...item, label: `${item.label} [source ${item.sourceIds[0]}]` });

/** Answers a tool's call. All memory content in the reply has passed `Sharing.release`. */
export async function answerToolCall(
  memory: Memory,
  client: ToolClient | undefined,
  asked: IncomingToolCall,
): Promise<ToolReply> {
  if (!client?.grant) return { error: turnedAway(client), isTurnedAway: true };
  const { id, call, isPaused } = asked;
  const destination = destinationOf(client);
  const reader = new ToolReader(memory, destination, client.grant);
  const release = async (items: Item[]): Promise<Item[]> =>
    (await memory.sharing.release({ id, destination, way: 'tool', items })).sent;

  switch (call.tool) {
    case 'search': {
      const sent = await release(await reader.search(call.input.query, call.input.limit));
      return { text: blockOf(sent.map(withId)) || 'Nothing was found.' };
    }
    case 'read_source': {
      const { source, part } = call.input;
      const { items, hasMore } = await reader.read(source.trim(), part);
      const block = blockOf(await release(items));
      if (!block) return { error: 'There is no such source, or no such part of it. Take the id from a search.' };
      return { text: hasMore ? `${block}The source goes on in part ${part + 1}.` : block };
    }
    case 'get_profile': {
      const sent = await release(fittedToBudget(await reader.profile(), toolLimits.answerLength));
      return { text: blockOf(sent) || 'There are no facts to give.' };
    }
    case 'get_context': {
      const { prompt, max_characters: budget } = call.input;
      const sent = await release(fittedToBudget(await reader.context(prompt, budget), budget));
      return { text: blockOf(sent) || 'Nothing was found.' };
    }
    case 'remember_note':
      return takeNote(memory, client.name, client.grant, call.input.text, isPaused);
  }
}
