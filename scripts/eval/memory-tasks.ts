import * as v from 'valibot';
import type { TextCapture } from '../../lib/core/capture';

const Time = v.pipe(v.string(), v.transform(Date.parse), v.number('Expected a date.'));
const Turn = v.object({ id: v.string(), role: v.string(), speaker: v.nullish(v.string()), text: v.string() });
const TaskSource = v.variant('type', [
  v.object({ type: v.literal('chat'), id: v.string(), at: Time, turns: v.array(Turn) }),
  v.object({ type: v.literal('page'), id: v.string(), at: Time, text: v.string() }),
]);
const TaskMemory = v.object({
  id: v.string(),
  sources: v.array(TaskSource),
  queries: v.optional(v.array(v.object({ id: v.string(), text: v.string(), at: Time })), []),
});
export type TaskMemory = v.InferOutput<typeof TaskMemory>;

export const MemoryTasks = v.object({ memories: v.array(TaskMemory) });

/** A memory's sources as captures, and the task's id for each turn id or page address in them. */
export function capturesOf({ sources }: TaskMemory): { captures: TextCapture[]; taskIds: Map<string, string> } {
  const taskIds = new Map<string, string>();
  const standIn = (taskId: string, prefix = ''): string => {
    const name = `${prefix}${taskIds.size}`;
    taskIds.set(name, taskId);
    return name;
  };
  const captures = sources.flatMap((source, index): TextCapture[] => {
    const { at } = source;
    if (source.type === 'page') {
      const { id, text } = source;
      return text.trim() ? [{ kind: 'page', url: standIn(id, 'https://pages.invalid/'), title: '', text, at }] : [];
    }
    const turns = source.turns
      .filter(({ text }) => text.trim())
      .map(({ id, role, speaker, text }) => {
        const author = role === 'assistant' ? ('assistant' as const) : speaker ? ('other' as const) : ('self' as const);
        return { id: standIn(id), author, speaker: speaker || undefined, text };
      });
    return turns.length > 0 ? [{ kind: 'chat', conversation: String(index), title: '', turns, at }] : [];
  });
  return { captures, taskIds };
}
