import type { CapturedTurn } from '../../core/capture';
import type { TurnRun } from './read-chat';
import { type LastSend, placeOfSent } from './sent-prompt';

/** Signs that turns are being written now. `send` is the user's last Send, if it was made during the pause. */
type WritingSigns = { send?: LastSend; isStreaming: boolean };

/** Tells the turns that are said during a pause from those that were there before, and merely come into view. */
export class PausedTurnFinder {
  #lastId?: string;
  /** The chat's last turn, once two readings agree on it. One is not enough, because a loading page grows too. */
  #endId?: string;
  readonly #told = new Set<string>();

  /** Call after every reading of the page, paused or not. */
  noteEnd({ turns, toEnd }: TurnRun): void {
    const last = toEnd ? turns.at(-1)?.id : undefined;
    if (last !== undefined && (last === this.#lastId || turns.some(({ id }) => id === this.#endId))) this.#endId = last;
    this.#lastId = last;
  }

  /** The turns from the first that was written during the pause. Empty if all of them have been returned before. */
  newTurnsIn({ turns, toEnd }: TurnRun, { send, isStreaming }: WritingSigns): CapturedTurn[] {
    const end = turns.findIndex(({ id }) => id === this.#endId);
    const lastPrompt = turns.findLastIndex(({ author }) => author !== 'assistant');
    const firsts = [placeOfSent(turns, send), end >= 0 ? end + 1 : -1, isStreaming && toEnd ? lastPrompt : -1];
    const said = turns.slice(Math.min(turns.length, ...firsts.filter((at) => at >= 0)));
    const isNew = said.some(({ id }) => !this.#told.has(id));
    for (const { id } of said) this.#told.add(id);
    return isNew ? said : [];
  }
}
