import type { ChatSite } from './chat-site';

export const librechat: ChatSite = {
  name: 'librechat',
  assistantName: 'LibreChat',
  hosts: [],
  fingerprint: 'textarea#prompt-textarea[data-testid="text-input"], .message-render :is(.user-turn, .agent-turn)',
  ownPath: /\/c\/([\da-f-]{36})\/?$/,
  sharedPath: /\/share\/([\w-]+)\/?$/,
  titleNoise: /(?:^| \| )LibreChat$/,
  composer: ['textarea#prompt-textarea'],
  send: ['[data-testid="send-button"]'],
  stop: ['button[aria-label="Stop generating"]'],
  streaming: '.result-streaming',
  temporary: { stored: 'isTemporary', marker: 'button[aria-label="Temporary Chat"][aria-pressed="true"]' },
  layouts: [
    {
      user: '.message-render .user-turn',
      assistant: '.message-render .agent-turn',
      userText: ['.message-content'],
      assistantText: ['.message-content'],
      id: { of: 'messages', on: '.message-render', attribute: 'id' },
    },
  ],
};
