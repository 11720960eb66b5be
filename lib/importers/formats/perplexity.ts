import * as v from 'valibot';
import type { ExportedMessage, JsonFormat } from '../chat/chat';
import { maybe, OptionalId, OptionalText, OptionalTime } from '../chat/fields';

const Conversation = v.object({
  context_uuid: OptionalId,
  context_title: OptionalText,
  created_at: OptionalTime,
  updated_at: OptionalTime,
  entries: v.nullish(
    v.array(
      maybe(v.object({ entry_uuid: OptionalId, query: OptionalText, answer: OptionalText, created_at: OptionalTime })),
    ),
    [],
  ),
});

/** The export numbers its citations but lacks their sources. In code, such brackets are an index. */
function withoutCitations(answer: string): string {
  return answer.replace(/(```[\s\S]*?```|`[^`\n]*`)|\[\d{1,3}\](?![(:])/g, '$1');
}

export const perplexityExport: JsonFormat = {
  recognises: (record) => 'context_uuid' in record,
  read(record) {
    const conversation = v.parse(Conversation, record);
    const entries = conversation.entries.filter((entry) => entry !== undefined);
    // A thread's address names its first entry.
    const first = entries[0]?.entry_uuid;
    return [
      {
        type: 'chat',
        site: 'perplexity',
        id: first ?? conversation.context_uuid,
        url: first && `https://www.perplexity.ai/search/${first}`,
        title: conversation.context_title,
        messages: entries.flatMap(({ entry_uuid: id, query = '', answer = '', created_at: at }): ExportedMessage[] => [
          { id, author: 'self', text: query, at },
          { id: id && `${id}:answer`, author: 'assistant', text: withoutCitations(answer), at },
        ]),
        createdAt: conversation.created_at,
        updatedAt: conversation.updated_at,
      },
    ];
  },
};
