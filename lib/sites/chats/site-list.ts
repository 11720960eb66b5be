import { aistudio } from './aistudio';
import type { ChatSite } from './chat-site';
import { chatgpt } from './chatgpt';
import { claude } from './claude';
import { copilot } from './copilot';
import { deepseek } from './deepseek';
import { gemini } from './gemini';
import { grok } from './grok';
import { kimi } from './kimi';
import { librechat } from './librechat';
import { mistral } from './mistral';
import { openwebui } from './openwebui';
import { perplexity } from './perplexity';
import { qwen } from './qwen';

export const chatSites: ChatSite[] = [
  chatgpt,
  claude,
  gemini,
  perplexity,
  grok,
  deepseek,
  copilot,
  mistral,
  aistudio,
  qwen,
  kimi,
  openwebui,
  librechat,
];
