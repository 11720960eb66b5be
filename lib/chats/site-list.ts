import type { ChatSite } from './chat-site';
import { aistudio } from './sites/aistudio';
import { chatgpt } from './sites/chatgpt';
import { claude } from './sites/claude';
import { copilot } from './sites/copilot';
import { deepseek } from './sites/deepseek';
import { gemini } from './sites/gemini';
import { grok } from './sites/grok';
import { kimi } from './sites/kimi';
import { librechat } from './sites/librechat';
import { mistral } from './sites/mistral';
import { openwebui } from './sites/openwebui';
import { perplexity } from './sites/perplexity';
import { qwen } from './sites/qwen';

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
