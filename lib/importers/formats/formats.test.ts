import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bookmarksFile, chatgptChat, claudeChat, march } from '../../../tests/fixtures/exports';
import { onlyChat, read, said } from '../../../tests/support/importing';

const iso = (minutes = 0) => new Date(march + minutes * 60_000).toISOString();
const exchange = ['self: Which flour?', 'assistant: Rye.'];
const as = (role, content, more) => ({ author: { role }, content, ...more });
const text = (...parts) => ({ content_type: 'text', parts });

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

describe('ChatGPT', () => {
  it('keeps only what the user saw, and names turns as the live page does', async () => {
    const chat = await onlyChat([
      chatgptChat('c', [
        as('user', text('Hidden context'), { metadata: { is_visually_hidden_from_conversation: true } }),
        as('user', { content_type: 'user_editable_context', user_instructions: 'Be brief.' }),
        as('user', {
          content_type: 'multimodal_text',
          parts: [{ content_type: 'audio_transcription', text: 'Which flour?' }],
        }),
        as('assistant', text('Likes rye'), { recipient: 'bio' }),
        as('assistant', { content_type: 'thoughts', thoughts: [{ content: 'Hm.' }] }),
        as('tool', text('A fetched page')),
        as('assistant', text('Rye【3†source】. \ue200cite\ue202turn1search0\ue201')),
        as('assistant', text('From \ue200entity\ue202["city","Graz",0]\ue201.\n:::writing{id="1"}\nKnead.\n:::')),
        as('assistant', text('{"name":"Loaf","content":"Bake."}'), { recipient: 'canmore.create_textdoc' }),
        as(
          'user',
          { content_type: 'multimodal_text', parts: [{ content_type: 'image_asset_pointer' }] },
          { create_time: null },
        ),
      ]),
    ]);
    expect(said(chat)).toEqual([
      'self: Which flour?',
      'assistant: Rye.\n\nFrom Graz.\nKnead.\n\nBake.',
      'self: [Attachment]',
    ]);
    expect(chat.turns.map(({ id }) => id)).toEqual(['c-2', 'c-2:answer', 'c-9']);
    expect(chat.turns[2].at).toBe(chat.turns[1].at);
    expect(chat.url).toBe('https://chatgpt.com/c/c');
  });

  it('follows current_node past a newer branch, and else takes the newest leaf', async () => {
    const chat = chatgptChat('c', ['Which flour?', 'Rye.']);
    chat.mapping.late = {
      parent: 'c-0',
      message: as('assistant', text('Spelt.'), { create_time: march / 1000 + 999 }),
    };
    expect(said(await onlyChat({ conversations: [chat] }))).toEqual(exchange);
    expect(said(await onlyChat([{ ...chat, current_node: 'gone' }]))[1]).toBe('assistant: Spelt.');
  });

  it('survives a cycle, and counts shells as empty and a wrong layout as failed', async () => {
    const looped = chatgptChat('c', ['Which flour?', 'Rye.']);
    looped.mapping.root.parent = 'c-1';
    const found = await read({ 'a.json': [{ id: 'shell' }, { title: 'Bad', mapping: 7 }, looped] });
    expect(found.items.map((item) => item.as ?? said(item.captures[0]))).toEqual(['empty', 'failed', exchange]);
  });

  it('offers custom instructions without their preamble', async () => {
    const context = {
      content_type: 'user_editable_context',
      user_profile: '',
      user_instructions: 'Preamble:\n```Be brief.```',
    };
    const { offers } = await read({ 'a.json': [chatgptChat('c', [as('user', context), 'Hello'])] });
    expect(offers).toEqual([{ type: 'offer', label: 'Your instructions to ChatGPT', text: 'Be brief.', at: march }]);
  });
});

describe('Claude', () => {
  it('takes text and artifacts from the newest branch, and numbers turns as the live page does', async () => {
    const root = '00000000-0000-4000-8000-000000000000';
    const chat = await onlyChat([
      claudeChat('c', [
        { parent_message_uuid: root, text: 'Which floor?' },
        { parent_message_uuid: 'c-0', text: 'The second.' },
        {
          parent_message_uuid: root,
          content: [
            { type: 'injected_prompt_block', prompt: 'Memory' },
            { type: 'text', text: 'Which flour?' },
          ],
        },
        {
          parent_message_uuid: 'c-2',
          content: [
            { type: 'thinking', thinking: 'Hm.' },
            { type: 'text', text: 'Rye.' },
            { type: 'tool_use', name: 'artifacts', input: { command: 'create', content: 'Knead.' } },
            { type: 'tool_result', content: [{ type: 'text', text: 'OK' }] },
          ],
        },
      ]),
    ]);
    expect(said(chat)).toEqual(['self: Which flour?', 'assistant: Rye.\n\nKnead.']);
    expect(chat.turns.map(({ id }) => id)).toEqual(['turn-0', 'turn-1']);
  });

  it('counts a blank record as empty, even one that names files', async () => {
    const found = await read({ 'a.json': [claudeChat('c', [{ text: '', files: [{ file_name: 'a.png' }] }, ''])] });
    expect(found.items).toMatchObject([{ as: 'empty', name: 'Sample c' }]);
  });

  it('offers memories in both layouts, and the instructions of projects', async () => {
    const { offers, items } = await read({
      'old.json': [{ conversations_memory: 'Bakes.', project_memories: { p1: 'Rye.' } }],
      'p.json': { name: 'Bread', prompt_template: 'Use grams.', docs: [{ filename: 'a.md', content: 'Upload' }] },
      'q.json': { memory_files: [{ path: '/food.md', content: 'No nuts.' }] },
    });
    expect(offers.map(({ text }) => text)).toEqual(['Bakes.', 'Rye.', 'Use grams.', 'No nuts.']);
    expect(items).toHaveLength(4);
  });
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

describe('bookmarks', () => {
  it('keeps web links with their folders, notes and dates in any unit', async () => {
    const { captures, leftOut, failures } = await read({
      b: bookmarksFile(`<DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Toolbar</H3><DL><p>
        <DT><H3 FOLDED>Food &amp; drink</H3><DD>About the folder
        <DL><p>
          <DT><A HREF="https://a.example/?x=1&amp;y=2&copy=3" ADD_DATE="${march * 1000}" TAGS="rye,bread">Loaf</A>
          <DD>A note
          <DT><A HREF="place:sort=1">Never closed
          <HR><DT><A HREF="javascript:void 0">Bookmarklet</A>
        </DL><p></DL><p>
        <dt><a href="https://b.example/" add_date="${march / 1000 + 1}"></a>
        <DT><A HREF="https://c.example/">Undated</A>`),
    });
    expect(captures).toEqual([
      {
        kind: 'link',
        url: 'https://a.example/?x=1&y=2&copy=3',
        title: 'Loaf',
        description: 'A note\nrye, bread\nFood & drink',
        at: march,
      },
      { kind: 'link', url: 'https://b.example/', title: '', description: '', at: march + 1000 },
      { kind: 'link', url: 'https://c.example/', title: 'Undated', description: '', at: march },
    ]);
    expect(leftOut).toEqual(['Never closed', 'Bookmarklet']);
    expect(failures).toEqual([]);
  });

  it('finds every link, whatever its title and depth', async () => {
    const escaped = (title) => title.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.string(), fc.nat(4)), { minLength: 1 }), async (links) => {
        const body = links.map(
          ([title, depth], at) =>
            `${'<DT><H3>F</H3><DD>d<DL><p>'.repeat(depth)}<DT><A HREF="https://a.example/${at}">${escaped(title)}</A>${'</DL><p>'.repeat(depth)}`,
        );
        const { captures } = await read({ b: bookmarksFile(body.join('\n')) });
        expect(captures.map(({ title, description }) => [title, description])).toEqual(
          links.map(([title, depth]) => [title.replace(/ +/g, ' ').trim(), Array(depth).fill('F').join(' / ')]),
        );
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
