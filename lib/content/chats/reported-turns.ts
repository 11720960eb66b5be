import type { CapturedTurn, ChatCapture } from '../../core/capture';
import { runsOf } from '../../core/turns/runs';

/** Each turn that directly follows another, or opens the chat, under the id of what it follows. */
function linksOf(turns: CapturedTurn[]): [string, string][] {
  return turns.flatMap(({ id, gapBefore }, at): [string, string][] =>
    gapBefore ? [] : [[turns[at - 1]?.id ?? '', id]],
  );
}

/** The turns that were sent to the background during one visit to a chat. */
export class ReportedTurns {
  readonly #entries = new Map<string, { text: string; seenAt: number; sentAt?: number; fromEnd?: number }>();
  readonly #links = new Map<string, string>();
  #title = '';
  #lastTurnId?: string;
  #beganAt?: number;
  #writtenAt = 0;

  /** The turns that have not been sent, or whose text has changed since. */
  changedAmong(turns: CapturedTurn[]): CapturedTurn[] {
    return turns.filter(({ id, text }) => this.#entries.get(id)?.text !== text);
  }

  /** The turns that close a gap, or to whose branch the user has switched. */
  relinkedAmong(turns: CapturedTurn[]): CapturedTurn[] {
    const ids = new Set(linksOf(turns).flatMap(([before, id]) => (this.#links.get(before) === id ? [] : [id])));
    return turns.filter(({ id }) => ids.has(id));
  }

  hasChanges(title: string, turns: CapturedTurn[]): boolean {
    const isChanged = this.relinkedAmong(turns).length > 0 || this.changedAmong(turns).length > 0;
    return turns.length > 0 && (title !== this.#title || isChanged);
  }

  /** The turn that was last sent as the chat's first. */
  opening(): { id: string; text: string; seenAt: number } | undefined {
    const id = this.#links.get('') ?? '';
    const entry = this.#entries.get(id);
    return entry && { id, ...entry };
  }

  /** The nearest turns that were shown further down and further up than a run that is `fromEnd` pixels from the end. */
  neighboursOf(fromEnd: number | undefined): Pick<ChatCapture, 'precedes' | 'follows'> {
    if (fromEnd === undefined) return {};
    const shown = [...this.#entries].flatMap(([id, entry]) =>
      entry.fromEnd === undefined ? [] : [{ id, at: entry.fromEnd }],
    );
    const upwards = shown.sort((a, b) => a.at - b.at);
    return {
      precedes: upwards.findLast(({ at }) => at < fromEnd)?.id,
      follows: upwards.find(({ at }) => at > fromEnd)?.id,
    };
  }

  /** Call while an answer streams: the next turns are being written, wherever in the chat they land. */
  noteWriting(): void {
    this.#lastTurnId = undefined;
  }

  /**
   * Records turns as sent, and dates their capture by when the chat last grew. A new title, or older turns that scroll
   * into view, do not advance the date, so they cannot bring back a chat that has been forgotten since.
   */
  enter(title: string, turns: CapturedTurn[], now: number, fromEnd?: number): { turns: CapturedTurn[]; at: number } {
    const end = turns.findIndex(({ id }) => id === this.#lastTurnId);
    const written = this.changedAmong(end >= 0 ? turns.slice(end) : this.#lastTurnId ? [] : turns);
    this.#beganAt ??= now;
    if (written.length) {
      this.#writtenAt = now;
      this.#lastTurnId = turns.at(-1)?.id;
    }
    this.#title = title;
    // A list may draw its first or last row wherever it is scrolled to.
    const inView = new Set(runsOf(turns).sort((a, b) => b.length - a.length)[0]);
    for (const turn of this.changedAmong(turns)) {
      this.#entries.set(turn.id, {
        text: turn.text,
        seenAt: written.includes(turn) ? now : this.#beganAt,
        sentAt: turn.sentAt,
        fromEnd: inView.has(turn) ? fromEnd : undefined,
      });
    }
    for (const [before, id] of linksOf(turns)) this.#links.set(before, id);
    return {
      turns: turns.map((turn) => ({
        ...turn,
        seenAt: this.#entries.get(turn.id)?.seenAt,
        sentAt: turn.sentAt ?? this.#entries.get(turn.id)?.sentAt,
      })),
      at: this.#writtenAt,
    };
  }

  /** Call when a capture was refused. */
  retract(turns: CapturedTurn[]): void {
    for (const { id } of turns) this.#entries.delete(id);
  }
}
