import * as v from 'valibot';
import { activeBranch } from '../chat/branch';
import { authorOf, type JsonFormat } from '../chat/chat';
import { Id, listOf, maybe, Time, Words } from '../chat/fields';

const Posted = v.object({
  id: Id,
  parentId: Id,
  role: Words,
  content: Words,
  timestamp: Time,
  files: listOf(v.object({ name: Words })),
});

const BareChat = v.object({
  id: Id,
  title: Words,
  timestamp: Time,
  history: v.nullish(v.object({ currentId: Id, messages: v.nullish(v.record(v.string(), maybe(Posted))) })),
  messages: listOf(Posted),
});
const Wrapper = v.object({ id: Id, title: Words, created_at: Time, updated_at: Time });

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
