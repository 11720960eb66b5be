import * as v from 'valibot';
import { authorOf, type ExportedMessage, type JsonFormat } from '../chat/chat';
import { listOf, maybe, OptionalText, OptionalTime, paragraphs } from '../chat/fields';

const Chunk = v.object({
  role: OptionalText,
  text: OptionalText,
  isThought: maybe(v.boolean()),
  createTime: OptionalTime,
  parts: listOf(v.object({ text: OptionalText, thought: maybe(v.boolean()) })),
});

const Prompt = v.object({ chunkedPrompt: v.object({ chunks: v.nullish(v.array(maybe(Chunk)), []) }) });

export const aistudioExport: JsonFormat = {
  recognises: (record) => 'chunkedPrompt' in record,
  read(record) {
    const messages: ExportedMessage[] = [];
    for (const chunk of v.parse(Prompt, record).chunkedPrompt.chunks) {
      const author = authorOf(chunk?.role);
      if (!chunk || !author || chunk.isThought) continue;
      const text = chunk.text ?? chunk.parts.map((part) => (part.thought ? '' : (part.text ?? ''))).join('');
      const previous = messages.at(-1);
      if (author === 'assistant' && previous?.author === author) previous.text = paragraphs([previous.text, text]);
      else messages.push({ author, text, at: chunk.createTime });
    }
    return [{ type: 'chat', site: 'aistudio', messages }];
  },
};
