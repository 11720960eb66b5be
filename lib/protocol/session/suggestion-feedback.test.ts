import { expect, it, vi } from 'vitest';
import { blockOf } from '../../core/suggestions/block';
import { noteInserted, noteSent } from './suggestion-feedback';
import type { SuggestionNotes } from './suggestion-notes';

const url = 'https://chat.example/1';
let notes: SuggestionNotes = {};
vi.mock('wxt/browser', () => ({ browser: { tabs: { get: async () => ({ url }) } } }));
vi.mock('./suggestion-notes', () => ({
  suggestionNotesOf: async () => notes,
  changeSuggestionNotes: async (_tabId: number, change: () => SuggestionNotes) => {
    notes = { ...notes, ...change() };
  },
}));

const item = (key: string) => ({ key, label: 'Likes', text: key, sourceIds: [] });

it('reports each insertion once, and what was taken out before that chat’s message was sent', async () => {
  const engine = { suggestions: { feedback: vi.fn() } };
  await noteInserted(engine, 1, 'first', [item('tea')]);
  await noteInserted(engine, 1, 'second', [item('tea'), item('figs')]);
  await noteSent(engine, 1, url, `I like tea. ${blockOf([item('figs')])}`);
  await noteSent(engine, 1, url, 'The next message');
  await noteInserted(engine, 1, 'third', [item('tea')]);
  await noteSent(engine, 1, 'https://chat.example/2', 'Another chat');
  expect(engine.suggestions.feedback.mock.calls).toEqual([
    ['first', [{ key: 'tea', action: 'inserted' }]],
    ['second', [{ key: 'figs', action: 'inserted' }]],
    ['second', [{ key: 'tea', action: 'removed' }]],
    ['third', [{ key: 'tea', action: 'inserted' }]],
  ]);
});
