import * as v from 'valibot';
import { activeBranch, type BranchNode } from '../chat/branch';
import type { ExportedMessage, JsonFormat } from '../chat/chat';
import { listOf, maybe, OptionalId, OptionalText, OptionalTime, paragraphs } from '../chat/fields';

const Message = v.object({
  messageId: OptionalId,
  parentMessageId: OptionalId,
  isCreatedByUser: maybe(v.boolean()),
  text: OptionalText,
  content: listOf(
    v.object({ type: OptionalText, text: maybe(v.union([v.string(), v.object({ value: OptionalText })])) }),
  ),
  createdAt: OptionalTime,
  files: listOf(v.object({ filename: OptionalText })),
  children: listOf(v.unknown()),
});

const Messages = v.nullish(v.array(v.unknown()));
const Conversation = v.object({
  conversationId: OptionalId,
  title: OptionalText,
  messages: Messages,
  messagesTree: Messages,
});

/**
 * Flattens the tree form without recursion, since it nests each message in the one before and could overflow the stack.
 */
function flattened(roots: unknown[]): (BranchNode & ExportedMessage)[] {
  const nodes: (BranchNode & ExportedMessage)[] = [];
  const waiting = roots.map((raw): { raw: unknown; parent?: string } => ({ raw }));
  for (const { raw, parent } of waiting) {
    const posted = v.parse(maybe(Message), raw);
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
