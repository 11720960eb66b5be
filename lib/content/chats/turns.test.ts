import { describe, expect, it } from 'vitest';
import { conversationAt, threadAt } from '../../sites/conversation';
import { type PageState, type ShownMessage, turnsOf } from './turns';

const user = (id: string, position?: number): ShownMessage => ({ role: 'user', text: 'yes', id, position });
const answer = (text: string, position?: number): ShownMessage => ({ role: 'assistant', text, position });

const atRest: PageState = { naming: 'prompts', isStreaming: false, lacksStart: false };

function read(messages: ShownMessage[], page: Partial<PageState> = {}): string[] {
  return turnsOf(messages, { ...atRest, ...page }).map(({ id, text }) => `${id} ${text}`);
}

describe('turnsOf', () => {
  it('joins the parts of one answer', () => {
    expect(read([user('a', 1), answer('One', 2), answer('Two', 2)])).toEqual(['a yes', 'a:answer One\n\nTwo']);
  });

  it('holds back every part of a streaming answer', () => {
    expect(read([user('a'), answer('One'), answer('Tw')], { isStreaming: true })).toEqual(['a yes']);
  });

  it('gives no answer to a prompt across a gap in a virtual list', () => {
    expect(read([answer('Early', 2), user('a', 3), answer('Late', 8)])).toEqual(['a yes']);
  });

  it('keeps no placeholder id and no empty turn', () => {
    expect(read([user('a'), answer(''), user('request-WEB:1'), answer('Soon')])).toEqual(['a yes']);
  });

  it('marks where turns are missing', () => {
    const gaps = (messages: ShownMessage[], page?: Partial<PageState>): unknown[] =>
      turnsOf(messages, { ...atRest, ...page }).map(({ gapBefore }) => gapBefore);
    expect(gaps([user('a', 0), answer('One', 1), user('b', 6)])).toEqual([false, false, true]);
    expect(gaps([user('a'), answer(''), user('b')])).toEqual([false, false]);
    expect(gaps([user('a'), answer(''), user('b')], { unloadsText: true })).toEqual([false, true]);
  });

  it('gives a repeated prompt an id of its own where the site has none', () => {
    const turns = turnsOf([user(''), answer('One'), user(''), answer('Two')], { ...atRest, naming: 'text' });
    expect(new Set(turns.map(({ id }) => id)).size).toBe(4);
  });

  it('joins an answer that takes several rows, but none across rows that are not drawn', () => {
    const rows = [user('a', 0), answer('One', 1), answer('Two', 2), answer('Far', 30), user('b', 31)];
    expect(read(rows)).toEqual(['a yes', 'a:answer One\n\nTwo', 'b yes']);
  });

  it('names no turn by its number', () => {
    const at = (first) => read([user('', first), answer('One', first + 1)], { naming: 'text' });
    expect(at(0)).toEqual(at(32));
  });
});

describe('conversationAt', () => {
  const id = '123e4567-e89b-12d3-a456-426614174000';

  it.each([
    [`https://chatgpt.com/g/g-p-1/c/${id}?model=x`, { id: `chatgpt:${id}`, isShared: false }],
    [`https://claude.ai/chat/${id}`, { id: `claude:${id}`, isShared: false }],
    [`https://claude.ai/share/${id}`, { id: `claude:shared:${id}`, isShared: true }],
    [`https://chatgpt.com/c/local-chatgpt%3A${id}`, undefined],
    ['https://claude.ai/new', undefined],
    ['https://gemini.google.com/u/2/gem/coder/0f3c2a9e5b1d4c7a', { id: 'gemini:0f3c2a9e5b1d4c7a', isShared: false }],
    ['https://gemini.google.com/gem/0f3c2a9e5b1d', undefined],
    ['https://www.kimi.com/chat/history', undefined],
    ['https://aistudio.google.com/prompts/new_chat', undefined],
    [`https://www.perplexity.ai/thread/${id}`, { id: `perplexity:${id}`, isShared: false, isGuess: true }],
    [`https://chatgpt.com.a.example/c/${id}`, undefined],
  ])('reads %s', (url, expected) => {
    expect(conversationAt(url)).toEqual(expected);
  });
});

it.each([
  ['https://a.example/chat/42?model=x', '/chat/42'],
  ['https://a.example/?conversationId=ab12cd34&page=2', '/?conversationId=ab12cd34'],
  ['https://a.example/#/c/ab12cd34', '/#/c/ab12cd34'],
  ['https://a.example/assistant?page=2', undefined],
])('finds the chat’s name in %s', (url, thread) => {
  expect(threadAt(url)).toBe(thread);
});
