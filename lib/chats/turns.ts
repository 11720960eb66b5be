import type { CapturedTurn } from '../memory/capture';

/** A message as the page shows it. `id` and `position` are there where the site gives them. */
export type Message = { role: 'user' | 'assistant'; text: string; id?: string; position?: number };

/**
 * What names a turn: the id of each of the `messages`; the id of the `prompts`, an answer being named after its own;
 * the `position` in the chat; or, failing all, the prompt's `text`.
 */
export type Naming = 'messages' | 'prompts' | 'position' | 'text';

export type PageState = {
  naming: Naming;
  isStreaming: boolean;
  /** Earlier turns may be missing from the page. */
  lacksStart: boolean;
  /** A message without text is one that the site has unloaded. */
  unloadsText?: boolean;
};

const placeholder = /^(?:request-|local-|placeholder|-\d)/;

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

function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

function idsOf(messages: Message[], naming: Naming): (string | undefined)[] {
  if (naming === 'messages') return messages.map(({ id }) => id);
  if (naming === 'position') {
    const hasPrompts = messages.some(({ role }) => role === 'user');
    return messages.map(({ position }, index) =>
      hasPrompts || position !== undefined ? `turn-${position ?? index}` : undefined,
    );
  }
  const repeats = new Map<string, number>();
  const promptIds = messages.map(({ role, id, text }) => {
    if (role !== 'user') return undefined;
    if (naming === 'prompts') return id;
    repeats.set(text, (repeats.get(text) ?? 0) + 1);
    return text && `said-${hashOf(text)}-${repeats.get(text)}`;
  });
  return messages.map((message, index) => {
    if (message.role === 'user') return promptIds[index];
    const [prompt, promptId] = [messages[index - 1], promptIds[index - 1]];
    return prompt && promptId && follows(message, prompt, 1) ? answerIdOf(promptId) : undefined;
  });
}

/** The finished messages, with ids that outlast scrolling and reloading, and with a mark wherever some are missing. */
export function turnsOf(messages: Message[], page: PageState): CapturedTurn[] {
  const finished = joinAnswerParts(messages);
  if (page.isStreaming && finished.at(-1)?.role === 'assistant') finished.pop();
  const ids = idsOf(finished, page.naming);
  const turns: CapturedTurn[] = [];
  let gapBefore = page.lacksStart || finished[0]?.role === 'assistant';
  finished.forEach((message, index) => {
    const { role, text, position } = message;
    const [id, previous] = [ids[index], finished[index - 1]];
    gapBefore ||= previous !== undefined && !follows(message, previous, 1);
    if (id && text && !placeholder.test(id)) {
      turns.push({ id, author: role === 'user' ? 'self' : 'assistant', text, position, gapBefore });
      gapBefore = false;
    } else gapBefore ||= Boolean(text || page.unloadsText);
  });
  return turns;
}

/** The id under which a report is withheld along with its chat's turns. */
export const reportIdOf = (title: string): string => `report:${title}`;
