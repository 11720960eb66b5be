import type { ChatSite } from '../chat-site';

export const claude: ChatSite = {
  name: 'claude',
  assistantName: 'Claude',
  hosts: ['claude.ai'],
  ownPath: /^\/chat\/([\da-f-]{36})\/?$/,
  sharedPath: /^\/share\/([\w-]+)\/?$/,
  titleNoise: /(?:^| [-|] )Claude$/,
  streaming: '[data-is-streaming="true"], button[aria-label="Stop response"]',
  ignore: '.artifact-block-cell',
  layouts: [
    {
      // The user's markup has held steady, so one layout lists the answer's markup of each period, newest first.
      user: '[data-testid="user-message"]',
      assistant:
        '[data-testid="assistant-message"], [data-cds="AssistantMessage"], [data-is-streaming], .font-claude-response',
      userText: [],
      assistantText: ['[data-perf-reply-text]', '[data-cds="Prose"]', '.standard-markdown, .progressive-markdown'],
      position: { on: '[data-index]', attribute: 'data-index' },
    },
  ],
};
