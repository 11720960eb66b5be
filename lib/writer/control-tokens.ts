import { visibleLines } from '../core/text/visible-lines';

const tags = String.raw`think|s|bos|eos|pad|unk|SYS|(?:start|end)_of_\w{1,20}|tool_(?:call|response)|extra_id_\d{1,3}`;
const angled = new RegExp(String.raw`<(?=[|｜]\S|\/?(?:${tags})>|\w{1,20}\|>)`, 'g');
const bracketed = /\[(?=\/?(?:INST|SYSTEM_PROMPT|THINK|TOOL_\w{1,12}|AVAILABLE_TOOLS)\])/g;

/**
 * Makes text safe to put in a prompt: well formed, without hidden characters, and with chat-template control tokens
 * defused.
 */
export function withoutControlTokens(text: string): string {
  return visibleLines(text.toWellFormed()).join('\n').replace(angled, '‹').replace(bracketed, '⟦');
}
