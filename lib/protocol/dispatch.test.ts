import { describe, expect, it } from 'vitest';
import type { Browser } from 'wxt/browser';
import { dispatch, type Handlers } from './dispatch';

type Sender = Browser.runtime.MessageSender;

const tab = { id: 4, url: 'https://a.example/now#:~:text=word', active: true } as Browser.tabs.Tab;
const panel: Sender = { id: 'ours', origin: 'chrome-extension://ours', url: 'chrome-extension://ours/sidepanel.html' };
const content: Sender = {
  id: 'ours',
  origin: 'https://a.example',
  url: 'https://a.example/first',
  tab,
  frameId: 0,
  documentId: 'doc',
  documentLifecycle: 'active',
};
const handlers = {
  startEngine: () => Promise.reject(new Error('The disk is full.')),
  mayCapture: async (_input: unknown, page: unknown) => page,
} as unknown as Handlers;

function call(route: unknown, sender: Sender, input: unknown = {}): Promise<unknown> {
  return dispatch(handlers, { route, input }, sender, { id: 'ours', origin: 'chrome-extension://ours' });
}

describe('dispatch', () => {
  it('tells a handler the address that the tab shows now', async () => {
    const page = { tabId: 4, documentId: 'doc', url: 'https://a.example/now', inView: true };
    expect(await call('mayCapture', content)).toEqual({ value: page });
  });

  it('passes on a handler’s error as one that may pass', async () => {
    expect(await call('startEngine', panel)).toEqual({ error: 'The disk is full.', refused: false });
  });

  it.each<[string, Sender]>([
    ['another extension’s page', { ...panel, id: 'theirs' }],
    ['another extension’s content script', { ...content, id: 'theirs' }],
    ['our page in a frame', { ...panel, frameId: 2, tab }],
    ['our origin at a foreign address', { ...panel, url: 'https://a.example/' }],
    ['an embedded frame', { ...content, frameId: 2 }],
    ['a prerendered page', { ...content, documentLifecycle: 'prerender' }],
    ['a sandboxed page', { ...content, origin: 'null' }],
    ['a page whose tab has moved to another site', { ...content, origin: 'https://b.example' }],
    ['a page that another site’s has just replaced', { ...content, url: 'https://b.example/' }],
    ['a private window', { ...content, tab: { ...tab, incognito: true } }],
  ])('refuses %s', async (_name, sender) => {
    for (const route of ['startEngine', 'mayCapture']) {
      expect(await call(route, sender)).toEqual({ error: `This sender may not use ${route}.`, refused: true });
    }
  });

  it.each(['recall', 'constructor', '__proto__', 7, undefined])('knows no route %s', async (route) => {
    expect(await call(route, panel)).toEqual({ error: 'The message names no known route.', refused: true });
  });

  it.each([
    ['saveNote', { id: 'a', text: ' ' }, 'There is no text to remember.'],
    ['findTextBox', { tabId: 'front' }, 'Bad tabId for findTextBox.'],
    ['openSource', { sourceId: 'a', quote: '', url: 'javascript:void 0' }, 'Only http and https pages'],
  ])('names what is wrong with the input of %s', async (route, input, error) => {
    expect(await call(route, panel, input)).toEqual({ error: expect.stringContaining(error), refused: true });
  });
});
