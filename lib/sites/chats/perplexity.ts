import type { ChatSite } from './chat-site';

export const perplexity: ChatSite = {
  name: 'perplexity',
  assistantName: 'Perplexity',
  hosts: ['www.perplexity.ai', 'perplexity.ai'],
  ownPath: /^\/(?:session|search)\/(?!new\/?$)([^/]+)\/?$/,
  sharesOwnPath: true,
  articlePath: /^\/(?:page|hub|help-center|discover\/[^/]+)\/./,
  titleNoise: /(?:^| [-|] )Perplexity$/,
  composer: ['#ask-input'],
  send: ['button[aria-label="Submit"]'],
  stop: ['[data-testid="stop-button"]', 'button[aria-label="Stop"]', 'button[aria-label="Stop generating response"]'],
  ignore: '[data-pplx-citation-url], .citation, [data-testid="code-language-indicator"]',
  reports: '.prose.max-w-none:not(.inline)',
  temporary: { cookie: 'pplx.is-incognito' },
  layouts: [
    {
      // From 25 September 2026.
      user: '[class*="group/user-bubble"] [data-renderer="lm"]',
      assistant: '.prose[data-renderer="lm"], .prose.inline',
    },
    {
      user: '[class~="group/query"]',
      assistant: 'div[id^="markdown-content-"], .prose[data-renderer="lm"], .prose.inline',
      userText: ['span.select-text'],
    },
    {
      // August and September 2026, when prompts had no wrapper of their own.
      user: 'span.select-text:not(.prose *)',
      assistant: '.prose[data-renderer="lm"], .prose.inline',
    },
  ],
};
