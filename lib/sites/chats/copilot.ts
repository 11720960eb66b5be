import type { ChatSite } from './chat-site';

export const copilot: ChatSite = {
  name: 'copilot',
  assistantName: 'Copilot',
  hosts: ['copilot.microsoft.com', 'copilot.com', 'www.copilot.com', 'm365.cloud.microsoft', 'copilot.cloud.microsoft'],
  ownPath: /^\/(?:chats|chat\/conversation)\/([\w-]{12,})\/?$/,
  sharedPath: /^\/shares\/([\w-]+)\/?$/,
  titleNoise: /^(?:Microsoft )?Copilot(?::.*)?$| [-|] (?:Microsoft )?(?:365 )?Copilot$/,
  composer: ['textarea#userInput', '[data-testid="composer-input"]', '#m365-chat-editor-target-element'],
  send: ['[data-testid="submit-button"]', 'button[aria-label="Send"]'],
  stop: ['[data-testid="stop-button"]', 'button[aria-label="Stop responding"]', 'button[aria-label="Stop generating"]'],
  ignore: '[data-testid="message-item-reactions"]',
  layouts: [
    {
      user: '[data-content="user-message"]',
      assistant: '[data-content="ai-message"]',
      assistantText: ['[class~="group/ai-message-item"]'],
      id: { of: 'prompts', on: '[id$="-user-message"]', attribute: 'id' },
    },
    {
      user: '[class~="group/user-message"]',
      assistant: '[class~="group/ai-message"]',
      assistantText: ['[class~="group/ai-message-item"]'],
      id: { of: 'prompts', on: '[id$="-user-message"]', attribute: 'id' },
    },
    {
      // Microsoft 365 Copilot.
      user: '[data-testid="chatQuestion"]',
      assistant: '[data-testid="copilot-message-div"]',
      userText: ['[data-testid="chatOutput"]'],
      assistantText: ['[data-testid="markdown-reply"]'],
    },
  ],
};
