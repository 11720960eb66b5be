import { expect, it } from 'vitest';
import { chatgptChat, march } from '../../../tests/fixtures/exports';
import { onlyChat, read, said } from '../../../tests/support/importing';

const exchange = ['self: Which flour?', 'assistant: Rye.'];
const as = (role, content, more) => ({ author: { role }, content, ...more });
const text = (...parts) => ({ content_type: 'text', parts });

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
  const { proposedNotes } = await read({ 'a.json': [chatgptChat('c', [as('user', context), 'Hello'])] });
  expect(proposedNotes).toEqual([
    { type: 'proposedNote', label: 'Your instructions to ChatGPT', text: 'Be brief.', at: march },
  ]);
});
