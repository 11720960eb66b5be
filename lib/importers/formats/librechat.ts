import * as v from 'valibot';
import { activeBranch, type Node } from '../chat/branch';
import type { ExportedMessage, JsonFormat } from '../chat/chat';
import { Id, listOf, maybe, paragraphs, Time, Words } from '../chat/fields';

const Posted = v.object({
  messageId: Id,
  parentMessageId: Id,
  isCreatedByUser: maybe(v.boolean()),
  text: Words,
  content: listOf(v.object({ type: Words, text: maybe(v.union([v.string(), v.object({ value: Words })])) })),
  createdAt: Time,
  files: listOf(v.object({ filename: Words })),
  children: listOf(v.unknown()),
});

const Messages = v.nullish(v.array(v.unknown()));
const Conversation = v.object({ conversationId: Id, title: Words, messages: Messages, messagesTree: Messages });

/** The recursive form nests each message in the one before it, deeper than the stack would go. */
function flattened(roots: unknown[]): (Node & ExportedMessage)[] {
  const nodes: (Node & ExportedMessage)[] = [];
  const waiting = roots.map((raw): { raw: unknown; parent?: string } => ({ raw }));
  for (const { raw, parent } of waiting) {
    const posted = v.parse(maybe(Posted), raw);
    if (!posted) continue;
    const blocks = posted.content.filter(({ type }) => type === 'text');
    nodes.push({
      id: posted.messageId,
      parent: parent ?? posted.parentMessageId,
      at: posted.createdAt,
      author: posted.isCreatedByUser ? 'self' : 'assistant',
      text: paragraphs(blocks.map(({ text }) => (typeof text === 'object' ? text.value : text))) || (posted.text ?? ''),
      attached: posted.files.map(({ filename }) => filename),
    });
    for (const child of posted.children) waiting.push({ raw: child, parent: posted.messageId });
  }
  return nodes;
}

export const librechatExport: JsonFormat = {
  recognises: (record) => 'conversationId' in record && ('messages' in record || 'messagesTree' in record),
  read(record) {
    const { conversationId: id, title, messages, messagesTree } = v.parse(Conversation, record);
    return [
      { type: 'chat', site: 'librechat', id, title, messages: activeBranch(flattened(messagesTree ?? messages ?? [])) },
    ];
  },
};
