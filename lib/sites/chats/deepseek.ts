import type { ChatSite } from './chat-site';

export const deepseek: ChatSite = {
  name: 'deepseek',
  assistantName: 'DeepSeek',
  hosts: ['chat.deepseek.com'],
  ownPath: /^\/a\/chat\/s\/([\w-]{8,})\/?$/,
  sharedPath: /^\/share\/([\w-]+)\/?$/,
  titleNoise: /(?:^| - )DeepSeek(?: - .*)?$/,
  composer: ['textarea.ds-scroll-area', 'textarea#chat-input'],
  send: ['[role="button"]:has(path[d^="M8.3125"])'],
  stop: ['[role="button"]:has(path[d^="M2 4.88"])'],
  ignore: '.ds-think-content, .md-code-block-banner, .ds-markdown-cite',
  unloads: 'turns',
  layouts: [
    {
      // No attribute tells the role, and an answer that is still reasoning has no Markdown yet.
      user: '.ds-message:not(:has(.ds-markdown, .ds-think-content))',
      assistant: '.ds-message:has(.ds-markdown, .ds-think-content)',
      assistantText: ['.ds-assistant-message-main-content', '.ds-markdown, .ds-think-content'],
      id: { of: 'messages', on: '[data-virtual-list-item-key]', attribute: 'data-virtual-list-item-key' },
    },
  ],
};
