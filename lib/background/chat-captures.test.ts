import { expect, it } from 'vitest';
import type { Settings } from '../protocol/settings/settings';
import { parseOrigin } from '../sites/site-rules';
import { conversationOf } from './chat-captures';
import { pageCapture } from './page-captures';

const id = '123e4567-e89b-12d3-a456-426614174000';
const settings = { chatOrigins: ['http://localhost:3000'] } as Settings;
const at = (origin: string, claim: object): string | undefined =>
  conversationOf(`${origin}/c/${id}`, { readAt: `${origin}/c/${id}`, ...claim }, settings)?.id;

it('takes a page for a self-hosted app or a chat only on an origin that was switched on', () => {
  expect(at('http://localhost:3000', { app: 'openwebui' })).toBe(`openwebui:${id}`);
  expect(at('http://localhost:3000', { thread: 'a' })).toBe('site:localhost:3000:a');
  expect(at('http://localhost:4000', { app: 'openwebui', thread: 'a' })).toBeUndefined();
});

it('lets no page speak for a chat of another site', () => {
  expect(at('http://localhost:3000', { app: 'chatgpt' })).toBeUndefined();
  expect(at('https://chatgpt.com', { app: 'librechat' })).toBe(`chatgpt:${id}`);
  expect(at('https://chatgpt.com', { readAt: `https://grok.com/c/${id}` })).toBeUndefined();
});

it('reads an origin as a person might type it', () => {
  expect(['localhost:3000', ' Chat.example.com/c/1 '].map(parseOrigin)).toEqual([
    'http://localhost:3000',
    'https://chat.example.com',
  ]);
  expect(() => parseOrigin('ftp://a.example')).toThrow('is not a web address');
});

it('takes an article on a chat site for a page, and never a thread', () => {
  const kindAt = (path: string): string | undefined => {
    const readAt = `https://www.perplexity.ai${path}`;
    return pageCapture(readAt, { readAt, title: '', text: 'Words', at: 1 }, { isPrivate: false })?.kind;
  };
  expect(['/page/tides-a1', '/discover/top/tides-a1', '/hub/blog/news'].map(kindAt)).toEqual(['page', 'page', 'page']);
  expect(['/', '/library', `/session/${id}`].map(kindAt)).toEqual([undefined, undefined, undefined]);
});
