import * as v from 'valibot';
import { activeBranch } from '../chat/branch';
import { type ExportedMessage, type JsonFormat, sideOf } from '../chat/chat';
import { listOf, maybe, OptionalId, OptionalText, OptionalTime, paragraphs } from '../chat/fields';

const Block = v.object({
  type: OptionalText,
  text: OptionalText,
  name: OptionalText,
  input: maybe(v.object({ content: OptionalText, file_text: OptionalText, new_str: OptionalText })),
});
const Files = listOf(v.object({ file_name: OptionalText }));

const Conversation = v.object({
  uuid: OptionalId,
  name: OptionalText,
  created_at: OptionalTime,
  updated_at: OptionalTime,
  current_leaf_message_uuid: OptionalId,
  chat_messages: v.nullish(
    v.array(
      maybe(
        v.object({
          uuid: OptionalId,
          parent_message_uuid: OptionalId,
          sender: OptionalText,
          text: OptionalText,
          content: listOf(Block),
          created_at: OptionalTime,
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
