import type { ChatSite } from './chat-site';

export const kimi: ChatSite = {
  name: 'kimi',
  assistantName: 'Kimi',
  hosts: ['www.kimi.com', 'kimi.com', 'www.kimi.ai', 'kimi.ai'],
  ownPath: /^\/chat\/([\w-]{12,})\/?$/,
  sharedPath: /^\/share\/([\w-]+)\/?$/,
  titleNoise: /(?:^| [-|] )Kimi(?: AI.*)?$/,
  composer: ['.chat-input-editor'],
  send: ['.send-button-container:not(.disabled, .stop)'],
  stop: ['.send-button-container.stop'],
  ignore: '.thinking-container, .toolcall-content-text, .segment-code-header',
  layouts: [
    {
      user: '.segment-user',
      assistant: '.segment-assistant',
      userText: ['.user-content'],
      assistantText: ['.markdown-container > .markdown', '.markdown'],
    },
  ],
};
