import type { ChatSite } from './chat-site';

export const grok: ChatSite = {
  name: 'grok',
  assistantName: 'Grok',
  hosts: ['grok.com'],
  ownPath: /^\/(?:c|chat)\/([\w-]{8,})\/?$/,
  sharedPath: /^\/share\/([^/]+)\/?$/,
  titleNoise: /(?:^| [-|] )Grok$/,
  composer: ['.query-bar .ProseMirror', 'textarea[aria-label="Ask Grok anything"]', 'form textarea'],
  send: ['form button[type="submit"]'],
  stop: ['button[aria-label="Stop model response"]', ':is(form, .query-bar) button[aria-label*="Stop"]'],
  ignore: '.thinking-container',
  temporary: { address: /#private$/ },
  unloads: 'turns',
  layouts: [
    {
      user: 'div[id^="response-"].items-end',
      assistant: 'div[id^="response-"].items-start',
      userText: ['.response-content-markdown', '.message-bubble'],
      assistantText: ['.response-content-markdown', '.message-bubble'],
      id: { of: 'messages', on: '[id^="response-"]', attribute: 'id', prefix: /^response-/ },
    },
    {
      user: '.message-bubble.rounded-br-lg',
      assistant: '.message-bubble:not(.rounded-br-lg)',
      assistantText: ['.response-content-markdown'],
      id: { of: 'messages', on: '[id^="response-"]', attribute: 'id', prefix: /^response-/ },
    },
  ],
};
