import type { ChatSite } from './chat-site';

export const openwebui: ChatSite = {
  name: 'openwebui',
  assistantName: 'Open WebUI',
  hosts: [],
  fingerprint: '#message-input-container, #messages-container :is(.chat-user, .chat-assistant)',
  // A temporary chat may leave the address as it is, so only a stored chat's address counts.
  ownPath: /\/c\/([\da-f-]{36})\/?$/,
  sharedPath: /\/s\/([\w-]+)\/?$/,
  titleNoise: /(?:^| [•|] )Open WebUI$/,
  composer: ['#chat-input'],
  send: ['#send-message-button'],
  stop: ['#message-input-container button[aria-label="Stop"]'],
  ignore: 'details[type="reasoning"]',
  unloads: 'turns',
  layouts: [
    {
      user: '[id^="message-"] .chat-user',
      assistant: '[id^="message-"] .chat-assistant',
      assistantText: ['#response-content-container'],
      id: { of: 'messages', on: '[id^="message-"]', attribute: 'id', prefix: /^message-/ },
    },
  ],
};
