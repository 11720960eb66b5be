import type { CapturedTurn } from '../memory/capture';

/** A message as the page shows it. `id` and `position` are there where the site gives them. */
export type Message = { role: 'user' | 'assistant'; text: string; id?: string; position?: number };

function follows(message: Message, previous: Message, distance: number): boolean {
  if (message.position === undefined || previous.position === undefined) return true;
  return message.position - previous.position === distance;
}

function joinAnswerParts(messages: Message[]): Message[] {
  const joined: Message[] = [];
  for (const message of messages) {
    const previous = joined.at(-1);
    if (previous?.role === 'assistant' && message.role === 'assistant' && follows(message, previous, 0)) {
      previous.text = `${previous.text}\n\n${message.text}`.trim();
    } else joined.push({ ...message });
  }
  return joined;
}

const byPosition = /^turn-(\d+)$/;

/** The id that the answer to a prompt has, or will have. */
export function answerIdOf(promptId: string): string {
  const position = byPosition.exec(promptId)?.[1];
  return position ? `turn-${Number(position) + 1}` : `${promptId}:answer`;
}

/**
 * Gives each finished message an id that outlasts scrolling, reloading and regenerating. Where prompts have ids, an
 * answer is named after its prompt, and waits until that prompt is in the page. Elsewhere the position is the id.
 */
export function turnsOf(messages: Message[], page: { isStreaming: boolean }): CapturedTurn[] {
  const finished = joinAnswerParts(messages);
  if (page.isStreaming && finished.at(-1)?.role === 'assistant') finished.pop();

  const hasPromptIds = messages.some(({ id }) => id);
  const hasPrompts = messages.some(({ role }) => role === 'user');
  const idOf = (message: Message, index: number): string | undefined => {
    if (!hasPrompts && message.position === undefined) return undefined;
    if (!hasPromptIds) return `turn-${message.position ?? index}`;
    if (message.role === 'user') return message.id;
    const prompt = finished[index - 1];
    const isItsPrompt = prompt?.role === 'user' && follows(message, prompt, 1);
    return isItsPrompt && prompt.id ? answerIdOf(prompt.id) : undefined;
  };
  return finished.flatMap((message, index): CapturedTurn[] => {
    const id = idOf(message, index);
    if (!id || /^(?:request-|local-|placeholder)/.test(id) || !message.text) return [];
    return [{ id, author: message.role === 'user' ? 'self' : 'assistant', text: message.text }];
  });
}
