import type { ChatSite } from './chat-site';

export const aistudio: ChatSite = {
  name: 'aistudio',
  assistantName: 'AI Studio',
  hosts: ['aistudio.google.com'],
  ownPath: /^(?:\/u\/\d+)?(?:\/app)?\/prompts\/(?!new_)([\w-]+)\/?$/,
  titleNoise: /(?:^| [-|] )Google AI Studio$/,
  composer: ['ms-prompt-box textarea', 'textarea.textarea'],
  send: ['ms-run-button button'],
  enterBreaksLine: true,
  stop: ['ms-stop-button', 'ms-run-button button:is(.stoppable, [aria-label*="Stop"])'],
  ignore: 'ms-thought-chunk, .author-label, .turn-footer, ms-code-block mat-expansion-panel-header',
  temporary: { marker: 'ms-incognito-mode-indicator' },
  unloads: 'text',
  // The turns' ids are left unused: they may not survive a reload.
  layouts: [
    {
      user: 'ms-chat-turn .chat-turn-container.user',
      assistant: 'ms-chat-turn .chat-turn-container.model',
      userText: ['ms-text-chunk', 'ms-cmark-node'],
      assistantText: ['ms-text-chunk', 'ms-cmark-node'],
    },
    { user: '[data-turn-role="User"]', assistant: '[data-turn-role="Model"]' },
  ],
};
