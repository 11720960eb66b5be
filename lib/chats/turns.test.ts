import { describe, expect, it } from 'vitest';
import { conversationAt } from './conversation';
import { type Message, turnsOf } from './turns';

const user = (id: string, position?: number): Message => ({ role: 'user', text: 'yes', id, position });
const answer = (text: string, position?: number): Message => ({ role: 'assistant', text, position });

function read(messages: Message[], page: { isStreaming: boolean } = { isStreaming: false }): string[] {
  return turnsOf(messages, page).map(({ id, text }) => `${id} ${text}`);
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

  it('uses positions where prompts have no ids', () => {
    expect(read([answer('Early', 7), user('', 8)])).toEqual(['turn-7 Early', 'turn-8 yes']);
  });

  it('keeps an answer that fills the page alone only if its position is known', () => {
    expect(read([answer('Long', 7)])).toEqual(['turn-7 Long']);
    expect(read([answer('Long')])).toEqual([]);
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
    [`https://chatgpt.com.a.example/c/${id}`, undefined],
  ])('reads %s', (url, expected) => {
    expect(conversationAt(url)).toEqual(expected);
  });
});
