import type { ChatSite } from './chat-site';

export const mistral: ChatSite = {
  name: 'mistral',
  assistantName: 'Le Chat',
  hosts: ['chat.mistral.ai'],
  ownPath: /^\/chat\/([\da-f-]{36})\/?$/,
  titleNoise: /(?:^| [-|] )Le Chat(?: - Mistral AI)?$/,
  composer: ['.ProseMirror[contenteditable="true"]', 'textarea[name="message.text"]'],
  send: ['form button[type="submit"]'],
  stop: ['form button[aria-label*="Stop"]'],
  temporary: { address: /^\/incognito(?:[/?#]|$)/ },
  layouts: [
    {
      // Until the answer part is there, the message holds only reasoning.
      user: '[data-message-author-role="user"]',
      assistant: '[data-message-author-role="assistant"] [data-message-part-type="answer"]',
      userText: ['.select-text'],
      id: { of: 'messages', on: '[data-message-id]', attribute: 'data-message-id' },
    },
  ],
};
