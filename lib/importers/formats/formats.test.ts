import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chatgptChat, claudeChat, march } from '../../../tests/fixtures/exports';
import { onlyChat, read, said } from '../../../tests/support/importing';

const iso = (minutes = 0) => new Date(march + minutes * 60_000).toISOString();
const exchange = ['self: Which flour?', 'assistant: Rye.'];

const fragment = (type, content) => ({ type, content });
const samples = {
  'chatgpt:c1': [chatgptChat('c1', ['Which flour?', 'Rye.'])],
  'claude:c2': [claudeChat('c2', ['Which flour?', 'Rye.'])],
  'deepseek:old': [
    {
      id: 'old',
      inserted_at: '2024-03-05T17:00:00.000000+08:00',
      mapping: {
        root: { parent: null, message: null },
        1: { parent: 'root', message: { fragments: [fragment('REQUEST', 'Which flour?')] } },
        2: { parent: '1', message: { fragments: [fragment('RESPONSE', 'Spelt.')] } },
        3: { parent: '1', message: { fragments: [fragment('THINK', 'Hm.'), fragment('RESPONSE', 'Rye.')] } },
      },
    },
  ],
  'deepseek:v3': {
    id: 'v3',
    current_message_id: 2,
    messages: [
      {
        id: 1,
        role: 'USER',
        inserted_at: '2024-03-05T09:00:00.000000001Z',
        fragments: [fragment('REQUEST', 'Which flour?')],
      },
      {
        id: 2,
        parent_id: 1,
        role: 'ASSISTANT',
        fragments: [fragment('TIP', 'x'), fragment('TEMPLATE_RESPONSE', 'Rye.')],
      },
      { id: 3, parent_id: 1, role: 'ASSISTANT', fragments: [fragment('RESPONSE', 'Spelt.')] },
    ],
  },
  'grok:g25': {
    conversations: [
      {
        conversation: { conversation_id: 'g25' },
        responses: [
          { response_id: 'a', sender: 'human', message: 'Which flour?', create_time: iso() },
          { response_id: 'b', sender: 'grok-3', message: 'Rye.', create_time: iso() },
        ],
      },
    ],
  },
  'grok:g26': {
    projects: [],
    conversations: [
      {
        conversation: { id: 'g26', leaf_response_id: null },
        responses: [
          [
            'c',
            'a',
            'assistant',
            '<xaiArtifact title="x">Rye.</xaiArtifact><grok:render card_id="1">\n<argument>3</argument></grok:render>',
            2,
          ],
          ['b', 'a', 'assistant', 'Spelt.', 0],
          ['a', null, 'human', 'Which flour?', 0],
        ].map(([_id, parent_response_id, sender, message, late]) => ({
          response: {
            _id,
            parent_response_id,
            sender,
            message,
            create_time: { $date: { $numberLong: `${march + late}` } },
          },
        })),
      },
    ],
  },
  'perplexity:e1': {
    conversations: [
      {
        context_uuid: 'p',
        context_title: 'Long question. '.repeat(200),
        entries: [{ entry_uuid: 'e1', query: 'Which flour?', answer: 'Rye.[1][12]', created_at: iso() }],
      },
    ],
  },
  'openwebui:w1': [
    {
      id: 'w1',
      created_at: march / 1000,
      chat: {
        id: '',
        history: {
          currentId: 'b',
          messages: {
            a: { parentId: null, role: 'user', content: 'Which flour?', timestamp: march / 1000 },
            b: {
              parentId: 'a',
              role: 'assistant',
              content: '<details type="reasoning" done="true">Hm.</details>\nRye.',
            },
            c: { parentId: 'a', role: 'assistant', content: 'Spelt.' },
          },
        },
        messages: [{ role: 'user', content: 'Which flour?' }],
      },
    },
  ],
  'librechat:l1': {
    conversationId: 'l1',
    messages: [
      {
        messageId: 'a',
        isCreatedByUser: true,
        text: 'Which flour?',
        createdAt: iso(),
        children: [
          { messageId: 'b', text: 'Spelt.', createdAt: iso(1) },
          {
            messageId: 'c',
            text: '',
            content: [
              { type: 'think', think: 'Hm.' },
              { type: 'text', text: 'Rye.' },
            ],
            createdAt: iso(2),
          },
        ],
      },
    ],
  },
  'mistral:m1': [
    { id: 'a', chatId: 'm1', role: 'user', content: 'Which flour?', contentChunks: null, createdAt: iso() },
    {
      id: 'b',
      version: 1,
      chatId: 'm1',
      role: 'assistant',
      contentChunks: [{ type: 'text', text: 'Rye.' }],
      createdAt: iso(2),
    },
    { id: 'b', version: 0, chatId: 'm1', role: 'assistant', content: 'Spelt.', contentChunks: [], createdAt: iso(1) },
  ],
};

it.each(Object.entries(samples))('reads %s by its content, on its last branch, with its date', async (name, file) => {
  const chat = await onlyChat(file);
  expect(chat).toMatchObject({ conversation: name, whole: true });
  expect(said(chat)).toEqual(exchange);
  expect(chat.turns[0].at).toBe(march);
  expect(chat.at).toBe(chat.turns[1].at);
});

it('keeps the other conversations when any field of one holds anything', async () => {
  const pathsIn = (value, path = []) =>
    value && typeof value === 'object'
      ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
      : [];
  const records = Object.entries(samples)
    .filter(([name]) => !name.startsWith('mistral'))
    .map(([, file]) => (file.conversations ?? [file].flat())[0]);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...records),
      fc.nat(),
      fc.jsonValue({ maxDepth: 2 }),
      async (record, pick, junk) => {
        const spoilt = structuredClone(record);
        const paths = pathsIn(spoilt);
        const path = paths[pick % paths.length];
        path.slice(0, -1).reduce((inner, key) => inner[key], spoilt)[path.at(-1)] = junk;
        const { items } = await read({ 'a.json': [spoilt, record] });
        expect(items).toHaveLength(2);
        expect(said(items[1].captures[0])).toEqual(exchange);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

it('knows an AI Studio prompt by its opening turns, and dates it by its file', async () => {
  const chunks = [
    { role: 'user', text: 'Which flour?' },
    { role: 'model', text: 'Hm.', isThought: true },
    { role: 'model', text: 'Rye.' },
  ];
  const chat = await onlyChat({ chunkedPrompt: { chunks } });
  const longer = await onlyChat({ chunkedPrompt: { chunks: [...chunks, { role: 'user', text: 'Why?' }] } });
  const other = await onlyChat({ chunkedPrompt: { chunks: [chunks[0], { role: 'model', text: 'Spelt.' }] } });
  expect(said(chat)).toEqual(exchange);
  expect(chat).toMatchObject({ conversation: longer.conversation, title: 'Which flour?', at: march });
  expect(other.conversation).not.toBe(chat.conversation);
});

it('reads Copilot’s CSV, with the prompt first where times tie', async () => {
  const csv =
    'Conversation,Time,Author,Message\nBread,2024-03-05T09:00:00,AI,Rye.\nBread,2024-03-05T09:00:00,Human,"Which flour?"\n';
  const chat = await onlyChat(csv);
  expect(said(chat)).toEqual(exchange);
  expect(chat.at).toBe(march);
});
