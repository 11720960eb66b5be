import { visibleLines } from '../core/text/visible-lines';

const tags = String.raw`think|s|bos|eos|pad|unk|SYS|(?:start|end)_of_\w{1,20}|tool_(?:call|response)|extra_id_\d{1,3}`;
const angled = new RegExp(String.raw`<(?=[|｜]\S|\/?(?:${tags})>|\w{1,20}\|>)`, 'g');
const bracketed = /\[(?=\/?(?:INST|SYSTEM_PROMPT|THINK|TOOL_\w{1,12}|AVAILABLE_TOOLS)\])/g;

/** Text that a tokenizer takes as text: well formed, visible, and without the markers that end a turn in a chat template. */
export function inert(text: string): string {
  return visibleLines(text.toWellFormed()).join('\n').replace(angled, '‹').replace(bracketed, '⟦');
}
