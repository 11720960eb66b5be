import * as v from 'valibot';
import { activeBranch } from '../chat/branch';
import { type ExportedMessage, type JsonFormat, sideOf } from '../chat/chat';
import { Id, listOf, maybe, paragraphs, Time, Words } from '../chat/fields';

const Block = v.object({
  type: Words,
  text: Words,
  name: Words,
  input: maybe(v.object({ content: Words, file_text: Words, new_str: Words })),
});
const Files = listOf(v.object({ file_name: Words }));

const Conversation = v.object({
  uuid: Id,
  name: Words,
  created_at: Time,
  updated_at: Time,
  current_leaf_message_uuid: Id,
  chat_messages: v.nullish(
    v.array(
      maybe(
        v.object({
          uuid: Id,
          parent_message_uuid: Id,
          sender: Words,
          text: Words,
          content: listOf(Block),
          created_at: Time,
          attachments: Files,
          files: Files,
        }),
      ),
    ),
    [],
  ),
});

const artifactTools = ['artifacts', 'create_file', 'str_replace'];
const toolNotice = /```\s*This block is not supported on your current device yet\.\s*```/g;

function textOf({ type, text, name = '', input }: v.InferOutput<typeof Block>): string | undefined {
  if (type?.toLowerCase() === 'text') return text;
  if (type !== 'tool_use' || !artifactTools.includes(name)) return undefined;
  return input?.content ?? input?.file_text ?? input?.new_str;
}

export const claudeExport: JsonFormat = {
  recognises: (record) => 'chat_messages' in record,
  read(record) {
    const conversation = v.parse(Conversation, record);
    const nodes = conversation.chat_messages.flatMap((message) =>
      message ? [{ ...message, id: message.uuid, parent: message.parent_message_uuid, at: message.created_at }] : [],
    );
    const messages = activeBranch(nodes, conversation.current_leaf_message_uuid).map(
      ({ sender, text = '', content, at, attachments, files }, position): ExportedMessage => {
        const said = content.length > 0 ? paragraphs(content.map(textOf)) : text.replace(toolNotice, '');
        const attached = [...new Set([...attachments, ...files].map(({ file_name }) => file_name))];
        return { id: `turn-${position}`, author: sideOf(sender), text: said, at, attached };
      },
    );
    const { uuid: id, name: title, created_at: createdAt, updated_at: updatedAt } = conversation;
    const url = id && `https://claude.ai/chat/${id}`;
    return [{ type: 'chat', site: 'claude', id, url, title, messages, createdAt, updatedAt }];
  },
};
