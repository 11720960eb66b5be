import * as v from 'valibot';
import { authorOf, type ExportedChat } from '../chat/chat';
import { chatItem } from '../chat/chat-item';
import { listOf, maybe, OptionalId, OptionalText, OptionalTime, paragraphs } from '../chat/fields';
import { groupByConversation } from '../chat/group-by-conversation';
import { type JsonRecord, jsonRecords } from '../input/json-records';
import type { TextFile } from '../input/text';
import { type ImportItem, skipped } from '../item';

const Message = v.object({
  id: OptionalId,
  chatId: OptionalId,
  version: maybe(v.number()),
  role: OptionalText,
  content: OptionalText,
  contentChunks: listOf(v.object({ type: OptionalText, text: OptionalText })),
  createdAt: OptionalTime,
});
type Message = v.InferOutput<typeof Message>;

export const isLeChat = (record: object): boolean => 'chatId' in record && 'contentChunks' in record;

function chatOf(posted: Message[]): ExportedChat {
  const byVersion = posted.toSorted((a, b) => (a.version ?? 0) - (b.version ?? 0));
  const latest = new Map(byVersion.map((message) => [message.id ?? message, message]));
  const messages = posted
    .filter((message) => latest.get(message.id ?? message) === message)
    .sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0))
    .flatMap(({ id, role, content, contentChunks, createdAt: at }) => {
      const author = authorOf(role);
      const text = content || paragraphs(contentChunks.map((chunk) => (chunk.type === 'text' ? chunk.text : '')));
      return author ? [{ id, author, text, at }] : [];
    });
  const id = posted[0]?.chatId;
  return { type: 'chat', site: 'mistral', id, url: id && `https://chat.mistral.ai/chat/${id}`, messages };
}

/** Le Chat lists messages, each of which names its conversation. */
export async function* readLeChat(file: TextFile): AsyncGenerator<ImportItem> {
  const chatIdOf = (record: JsonRecord): string | undefined =>
    'value' in record ? v.parse(OptionalId, record.value.chatId) : undefined;
  for await (const records of groupByConversation((pass) => jsonRecords(file.read(pass)), chatIdOf)) {
    const posted = records.flatMap((record) => ('value' in record ? v.parse(Message, record.value) : []));
    yield posted.length > 0
      ? await chatItem(chatOf(posted), file.modified)
      : skipped('failed', file.path, 'A message is not valid JSON.');
  }
}
