import type { ChatSite } from './chat-site';

export const chatgpt: ChatSite = {
  name: 'chatgpt',
  assistantName: 'ChatGPT',
  hosts: ['chatgpt.com', 'chat.openai.com'],
  ownPath: /^(?:\/g\/[^/]+)?\/c\/([\da-f-]{36})\/?$/,
  sharedPath: /^\/share\/(?:e\/)?([\w-]+)\/?$/,
  titleNoise: /^ChatGPT(?: - |$)/,
  composer: ['form[data-chatgpt-composer] [data-composer-markdown]', 'div#prompt-textarea', 'form .ProseMirror'],
  send: ['form[data-chatgpt-composer] button[type="submit"]', '[data-testid="send-button"]'],
  stop: [
    'form[data-chatgpt-composer] button[type="button"]:is([aria-label="Stop"], :has(path[d^="M4.5 5.75"]))',
    '[data-testid="stop-button"]',
  ],
  streaming: '.result-streaming',
  ignore: '[data-app-shell-active-page="false"], [data-markdown-copy="exclude"], [data-testid="webpage-citation-pill"]',
  reports: ':is([id^="textdoc-message-"], section.popover) .ProseMirror',
  unloads: 'turns',
  layouts: [
    {
      // From September 2026.
      user: '[data-turn-key] [data-user-message-bubble]',
      assistant: '[data-turn-key] [data-markdown-text-style="assistant-message"]',
      userText: ['.whitespace-pre-wrap'],
      id: { of: 'prompts', on: '[data-turn-key]', attribute: 'data-turn-key' },
    },
    {
      user: '[data-message-author-role="user"]',
      assistant: '[data-message-author-role="assistant"]',
      userText: ['.whitespace-pre-wrap'],
      assistantText: ['.markdown'],
      id: { of: 'prompts', on: '[data-message-id]', attribute: 'data-message-id' },
      position: { on: '[data-testid^="conversation-turn-"]', attribute: 'data-testid', first: 1 },
    },
  ],
};
