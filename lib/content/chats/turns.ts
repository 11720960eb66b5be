import type { CapturedTurn } from '../../core/capture';
import { hashOf } from '../../core/text/hash';
import { answerIdOf } from '../../core/turns/turn-ids';

/** A message as the page shows it. `id` and `position` are there where the site gives them. */
export type ShownMessage = {
  role: 'user' | 'assistant';
  text: string;
  id?: string;
  position?: number;
  /** The page leaves a gap before it, in place of unloaded messages. */
  isAfterGap?: boolean;
};

/**
 * Where turn ids come from: the site's ids of all `messages`; its ids of `prompts`, from which the answers' ids derive;
 * or a hash of the prompt's `text`.
 */
export type TurnIdSource = 'messages' | 'prompts' | 'text';

export type PageState = {
  naming: TurnIdSource;
  isStreaming: boolean;
  /** Earlier turns may be missing from the page. */
  lacksStart: boolean;
  /** A message without text is one that the site has unloaded. */
  unloadsText?: boolean;
};

const placeholder = /^(?:request-|local-|placeholder|-\d)/;

/** One message may take several rows, and several parts may share one. */
function follows(message: ShownMessage, previous: ShownMessage): boolean {
  if (message.position === undefined || previous.position === undefined) return !message.isAfterGap;
  return [0, 1].includes(message.position - previous.position);
}

/**
 * Joins consecutive parts of one answer, and sets `isAfterGap` on each message that does not directly follow the one
 * before.
 */
function joinAnswerParts(messages: ShownMessage[]): ShownMessage[] {
  const joined: ShownMessage[] = [];
  for (const [at, message] of messages.entries()) {
    const [previous, last] = [messages[at - 1], joined.at(-1)];
    const isAfterGap = previous !== undefined && !follows(message, previous);
    if (last?.role === 'assistant' && message.role === 'assistant' && !isAfterGap) {
      last.text = `${last.text}\n\n${message.text}`.trim();
    } else joined.push({ ...message, isAfterGap });
  }
  return joined;
}

function idsOf(messages: ShownMessage[], naming: TurnIdSource): (string | undefined)[] {
  if (naming === 'messages') return messages.map(({ id }) => id);
  const repeats = new Map<string, number>();
  const promptIds = messages.map(({ role, id, text }) => {
    if (role !== 'user') return undefined;
    if (naming === 'prompts') return id;
    repeats.set(text, (repeats.get(text) ?? 0) + 1);
    return text && `said-${hashOf(text).toString(36)}-${repeats.get(text)}`;
  });
  return messages.map((message, index) => {
    if (message.role === 'user') return promptIds[index];
    const promptId = promptIds[index - 1];
    return promptId && !message.isAfterGap ? answerIdOf(promptId) : undefined;
  });
}

/** The finished messages, with ids that outlast scrolling and reloading, and with a mark wherever some are missing. */
export function turnsOf(messages: ShownMessage[], page: PageState): CapturedTurn[] {
  const finished = joinAnswerParts(messages);
  if (page.isStreaming && finished.at(-1)?.role === 'assistant') finished.pop();
  const ids = idsOf(finished, page.naming);
  const turns: CapturedTurn[] = [];
  let gapBefore = page.lacksStart || finished[0]?.role === 'assistant';
  finished.forEach((message, index) => {
    const { role, text, isAfterGap = false } = message;
    const id = ids[index];
    gapBefore ||= isAfterGap;
    if (id && text && !placeholder.test(id)) {
      turns.push({ id, author: role === 'user' ? 'self' : 'assistant', text, gapBefore });
      gapBefore = false;
    } else gapBefore ||= Boolean(text || page.unloadsText);
  });
  return turns;
}
