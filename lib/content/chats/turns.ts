import type { CapturedTurn } from '../../core/capture';
import { hashOf } from '../../core/text/hash';
import { answerIdOf } from '../../core/turns/turn-ids';

/** A message as the page shows it. `id` and `position` are there where the site gives them. */
export type ShownMessage = {
  role: 'user' | 'assistant';
  text: string;
  id?: string;
  position?: number;
  /** The page leaves room before it for messages that it does not draw. */
  isAfterRoom?: boolean;
};

/** What names a turn: the id of each of the `messages`; the id of the `prompts`, an answer being named after its own; or, failing both, the prompt's `text`. */
export type Naming = 'messages' | 'prompts' | 'text';

export type PageState = {
  naming: Naming;
  isStreaming: boolean;
  /** Earlier turns may be missing from the page. */
  lacksStart: boolean;
  /** A message without text is one that the site has unloaded. */
  unloadsText?: boolean;
};

const placeholder = /^(?:request-|local-|placeholder|-\d)/;

/** One message may take several rows, and several parts may share one. */
function follows(message: ShownMessage, previous: ShownMessage): boolean {
  if (message.position === undefined || previous.position === undefined) return !message.isAfterRoom;
  return [0, 1].includes(message.position - previous.position);
}

/** Also marks each message that does not follow the one before it. */
function joinAnswerParts(messages: ShownMessage[]): ShownMessage[] {
  const joined: ShownMessage[] = [];
  for (const [at, message] of messages.entries()) {
    const [previous, last] = [messages[at - 1], joined.at(-1)];
    const isAfterRoom = previous !== undefined && !follows(message, previous);
    if (last?.role === 'assistant' && message.role === 'assistant' && !isAfterRoom) {
      last.text = `${last.text}\n\n${message.text}`.trim();
    } else joined.push({ ...message, isAfterRoom });
  }
  return joined;
}

function idsOf(messages: ShownMessage[], naming: Naming): (string | undefined)[] {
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
    return promptId && !message.isAfterRoom ? answerIdOf(promptId) : undefined;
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
    const { role, text, isAfterRoom = false } = message;
    const id = ids[index];
    gapBefore ||= isAfterRoom;
    if (id && text && !placeholder.test(id)) {
      turns.push({ id, author: role === 'user' ? 'self' : 'assistant', text, gapBefore });
      gapBefore = false;
    } else gapBefore ||= Boolean(text || page.unloadsText);
  });
  return turns;
}
