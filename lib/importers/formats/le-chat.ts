import * as v from 'valibot';
import { authorOf, type Chat } from '../chat/chat';
import { chatItem } from '../chat/chat-item';
import { Id, listOf, maybe, paragraphs, Time, Words } from '../chat/fields';
import { gather } from '../chat/gather';
import { type JsonRecord, jsonRecords } from '../input/json-records';
import type { TextFile } from '../input/text';
import { type ImportItem, skipped } from '../item';

const Posted = v.object({
  id: Id,
  chatId: Id,
  version: maybe(v.number()),
  role: Words,
  content: Words,
  contentChunks: listOf(v.object({ type: Words, text: Words })),
  createdAt: Time,
});
type Posted = v.InferOutput<typeof Posted>;

export const isLeChat = (record: object): boolean => 'chatId' in record && 'contentChunks' in record;

function chatOf(posted: Posted[]): Chat {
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
    'value' in record ? v.parse(Id, record.value.chatId) : undefined;
  for await (const records of gather((pass) => jsonRecords(file.read(pass)), chatIdOf)) {
    const posted = records.flatMap((record) => ('value' in record ? v.parse(Posted, record.value) : []));
    yield posted.length > 0
      ? await chatItem(chatOf(posted), file.modified)
      : skipped('failed', file.path, 'A message is not valid JSON.');
  }
}
