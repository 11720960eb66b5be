import * as v from 'valibot';
import { activeBranch } from '../chat/branch';
import { authorOf, type ExportedMessage, type JsonFormat } from '../chat/chat';
import { listOf, maybe, OptionalId, OptionalText, OptionalTime, paragraphs } from '../chat/fields';

const Message = v.object({
  id: OptionalId,
  parent_id: OptionalId,
  role: OptionalText,
  inserted_at: OptionalTime,
  fragments: listOf(
    v.object({ type: OptionalText, content: OptionalText, files: listOf(v.object({ file_name: OptionalText })) }),
  ),
});
type Message = v.InferOutput<typeof Message>;

/** Version 3 lists `messages`. The older format has a `mapping`, and no roles. */
const Conversation = v.object({
  id: OptionalId,
  title: OptionalText,
  inserted_at: OptionalTime,
  updated_at: OptionalTime,
  current_message_id: OptionalId,
  messages: v.nullish(v.array(maybe(Message)), []),
  mapping: v.nullish(v.record(v.string(), maybe(v.object({ parent: OptionalId, message: maybe(Message) }))), {}),
});

function messagesOf({ id, role, inserted_at: at, fragments }: Message): ExportedMessage[] {
  const textOf = (...types: string[]): string =>
    paragraphs(fragments.map(({ type = '', content }) => (types.includes(type) ? content : undefined)));
  const [asked, answered] = [textOf('REQUEST'), textOf('RESPONSE', 'TEMPLATE_RESPONSE')];
  const attached = fragments.flatMap(({ type, files }) =>
    type === 'FILE' ? files.map(({ file_name }) => file_name) : [],
  );
  if (asked && answered) {
    return [
      { id, author: 'self', text: asked, at },
      { id: `${id}:answer`, author: 'assistant', text: answered, at },
    ];
  }
  const author = authorOf(role) ?? (answered ? 'assistant' : 'self');
  return [{ id, author, text: asked || answered, at, attached }];
}

export const deepseekExport: JsonFormat = {
  recognises: (record) =>
    'current_message_id' in record || ('inserted_at' in record && ('mapping' in record || 'messages' in record)),
  read(record) {
    const { id, title, inserted_at, updated_at, current_message_id, messages, mapping } = v.parse(Conversation, record);
    // Ids count up, and tell the newest message where neighbours share a time.
    const nodes = [
      ...messages.map((message) => ({ id: message?.id, parent: message?.parent_id, message })),
      ...Object.entries(mapping).map(([key, node]) => ({ ...node, id: key })),
    ].map((node) => ({ ...node, at: Number(node.id) || node.message?.inserted_at }));
    return [
      {
        type: 'chat',
        site: 'deepseek',
        id,
        url: id && `https://chat.deepseek.com/a/chat/s/${id}`,
        title,
        messages: activeBranch(nodes, current_message_id).flatMap((node) =>
          node.message ? messagesOf({ ...node.message, id: node.id }) : [],
        ),
        createdAt: inserted_at,
        updatedAt: updated_at,
      },
    ];
  },
};
