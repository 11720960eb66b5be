import type { ChatSite } from './chat-site';

export const qwen: ChatSite = {
  name: 'qwen',
  assistantName: 'Qwen',
  hosts: ['chat.qwen.ai'],
  ownPath: /^\/c\/([\da-f-]{36})\/?$/,
  sharedPath: /^\/s\/([\w-]+)\/?$/,
  titleNoise: /(?:^| [-|] )Qwen(?: Chat| Studio)?$/,
  composer: ['textarea.message-input-textarea'],
  send: ['button.send-button'],
  stop: ['button.stop-button'],
  ignore: '.qwen-chat-thinking-status-card, .response-message-footer, .qwen-markdown-code-header, .line-numbers',
  unloads: 'turns',
  layouts: [
    {
      user: '.qwen-chat-message-user',
      assistant: '.qwen-chat-message-assistant',
      userText: ['.user-message-content'],
      assistantText: ['.response-message-content'],
      id: { of: 'messages', on: '[id^="qwen-chat-message-"]', attribute: 'id', prefix: /^qwen-chat-message-\w+-/ },
    },
  ],
};
