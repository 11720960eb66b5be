import type { ChatSite } from './chat-site';

export const claude: ChatSite = {
  name: 'claude',
  assistantName: 'Claude',
  hosts: ['claude.ai'],
  ownPath: /^\/chat\/([\da-f-]{36})\/?$/,
  sharedPath: /^\/share\/([\w-]+)\/?$/,
  titleNoise: /(?:^| [-|] )Claude$/,
  composer: ['[data-testid="chat-input"]', '.ProseMirror[contenteditable="true"]'],
  send: ['[data-testid="chat-input-send"]', 'button[aria-label="Send message"]'],
  stop: ['[data-testid="chat-input-stop"]', 'button[aria-label="Stop response"]'],
  streaming: '[data-is-streaming="true"]',
  ignore: '.artifact-block-cell',
  reports: '[data-skill-file-viewer]:not(:has(#wiggle-file-content)), #wiggle-file-content, #markdown-artifact',
  temporary: { address: /[?&]incognito(?:[=&#]|$)/ },
  unloads: 'turns',
  layouts: [
    {
      // The user's markup has held steady, so one layout lists the answer's markup of each period, newest first.
      user: '[data-cds="UserMessage"], [data-testid="user-message"]',
      userText: ['[data-testid="user-message"]'],
      assistant:
        '[data-testid="assistant-message"], [data-cds="AssistantMessage"], [data-is-streaming], .font-claude-response',
      assistantText: ['[data-perf-reply-text]', '[data-cds="Prose"]', '.standard-markdown, .progressive-markdown'],
      id: { of: 'prompts', on: '[data-turn-key]', attribute: 'data-turn-key' },
      position: { on: '[data-index]', attribute: 'data-index', first: 0, shiftsFrom: 20 },
    },
  ],
};
