import * as v from 'valibot';
import type { JsonFormat } from '../chat/chat';
import { listOf, maybe, OptionalText, OptionalTime } from '../chat/fields';

const Memories = v.object({
  conversations_memory: OptionalText,
  project_memories: maybe(v.record(v.string(), OptionalText)),
  memory_files: listOf(v.object({ path: OptionalText, content: OptionalText, updated_at: OptionalTime })),
  name: OptionalText,
  prompt_template: OptionalText,
  updated_at: OptionalTime,
});

const marks = ['conversations_memory', 'project_memories', 'memory_files', 'prompt_template'];

/** Claude's memories, and the instructions of its projects. Files uploaded to a project are not imported. */
export const claudeMemories: JsonFormat = {
  recognises: (record) => marks.some((mark) => mark in record),
  read(record) {
    const memories = v.parse(Memories, record);
    const found = [
      { label: 'What Claude remembered', text: memories.conversations_memory },
      ...Object.entries(memories.project_memories ?? {}).map(([project, text]) => ({
        label: `What Claude remembered in project ${project.slice(0, 8)}`,
        text,
      })),
      ...memories.memory_files.map(({ path, content, updated_at }, position) => ({
        label: `What Claude remembered in ${path ?? `file ${position + 1}`}`,
        text: content,
        at: updated_at,
      })),
      {
        label: `Your instructions to Claude for “${memories.name ?? 'a project'}”`,
        text: memories.prompt_template,
        at: memories.updated_at,
      },
    ];
    return found.flatMap(({ text, ...note }) => (text ? [{ ...note, type: 'proposedNote', text }] : []));
  },
};
