import { expect, it } from 'vitest';
import { claudeChat } from '../../../tests/fixtures/exports';
import { onlyChat, read, said } from '../../../tests/support/importing';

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
  const { proposedNotes, items } = await read({
    'old.json': [{ conversations_memory: 'Bakes.', project_memories: { p1: 'Rye.' } }],
    'p.json': { name: 'Bread', prompt_template: 'Use grams.', docs: [{ filename: 'a.md', content: 'Upload' }] },
    'q.json': { memory_files: [{ path: '/food.md', content: 'No nuts.' }] },
  });
  expect(proposedNotes.map(({ text }) => text)).toEqual(['Bakes.', 'Rye.', 'Use grams.', 'No nuts.']);
  expect(items).toHaveLength(4);
});
