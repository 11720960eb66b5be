import * as v from 'valibot';
import { activeBranch } from '../chat/branch';
import { authorOf, type JsonFormat } from '../chat/chat';
import { listOf, maybe, OptionalId, OptionalText, OptionalTime } from '../chat/fields';

const Message = v.object({
  id: OptionalId,
  parentId: OptionalId,
  role: OptionalText,
  content: OptionalText,
  timestamp: OptionalTime,
  files: listOf(v.object({ name: OptionalText })),
});

const BareChat = v.object({
  id: OptionalId,
  title: OptionalText,
  timestamp: OptionalTime,
  history: v.nullish(v.object({ currentId: OptionalId, messages: v.nullish(v.record(v.string(), maybe(Message))) })),
  messages: listOf(Message),
});
const Wrapper = v.object({ id: OptionalId, title: OptionalText, created_at: OptionalTime, updated_at: OptionalTime });

const WithHistory = v.object({ history: v.object({ messages: v.unknown() }) });
const WithChat = v.object({ chat: v.union([WithHistory, v.object({ messages: v.array(v.unknown()) })]) });

const workings =
  /<details\s+type="(?:reasoning|tool_calls|code_interpreter)"[\s\S]*?(?:<\/details>|$)|^\s*<think>[\s\S]*?<\/think>/g;

export const openwebuiExport: JsonFormat = {
  recognises: (record) => v.is(WithChat, record) || v.is(WithHistory, record),
  read(record) {
    const wrapper = v.parse(Wrapper, record);
    const chat = v.parse(BareChat, record.chat ?? record);
    const tree = Object.entries(chat.history?.messages ?? {}).flatMap(([id, node]) => (node ? [{ ...node, id }] : []));
    // `messages` is a second, flat copy, and the only one in the oldest chats.
    const nodes = (tree.length > 0 ? tree : chat.messages).map((node) => ({
      ...node,
      parent: node.parentId,
      at: node.timestamp,
    }));
    const messages = activeBranch(nodes, chat.history?.currentId).flatMap(({ id, role, content = '', at, files }) => {
      const author = authorOf(role);
      const text = author === 'assistant' ? content.replace(workings, '') : content;
      return author ? [{ id, author, text, at, attached: files.map(({ name }) => name) }] : [];
    });
    return [
      {
        type: 'chat',
        site: 'openwebui',
        id: wrapper.id ?? chat.id,
        title: wrapper.title ?? chat.title,
        messages,
        createdAt: wrapper.created_at ?? chat.timestamp,
        updatedAt: wrapper.updated_at,
      },
    ];
  },
};
