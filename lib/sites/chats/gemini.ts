import type { ChatSite } from './chat-site';

export const gemini: ChatSite = {
  name: 'gemini',
  assistantName: 'Gemini',
  hosts: ['gemini.google.com'],
  ownPath: /^(?:\/u\/\d+)?\/(?:app|gem\/[^/]+)\/([\da-f]{8,})\/?$/,
  sharedPath: /^(?:\/u\/\d+)?\/share\/([\w-]+)\/?$/,
  titleNoise: /(?:^| - )(?:Google )?Gemini$/,
  composer: ['rich-textarea .ql-editor'],
  send: ['button.send-button', '.send-button button', 'button[aria-label="Send message"]'],
  stop: ['.send-button:has(mat-icon[fonticon="stop"])', 'button[aria-label="Stop response"]'],
  streaming: 'model-response [aria-busy="true"]',
  ignore: 'model-thoughts, .code-block-decoration, sources-carousel-inline, source-footnote',
  reports: 'deep-research-immersive-panel, immersive-editor .ProseMirror',
  temporary: { marker: 'chat-window.is-temporary-chat, .temp-chat-on' },
  unloads: 'turns',
  layouts: [
    {
      user: 'user-query',
      assistant: 'model-response',
      userText: ['.query-text', '.query-text-line'],
      assistantText: ['message-content .markdown', 'message-content'],
      id: { of: 'prompts', on: '.conversation-container[id]', attribute: 'id' },
    },
  ],
};
